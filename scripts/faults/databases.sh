# shellcheck shell=bash disable=SC2034,SC2154 # It shares its variables with scripts/inject-faults.
# Damage to the databases: at rest, in use, and beneath their file system.

data_offset=2097152

# Alters file $1, and says how in `fault`.
corrupt() {
  local path=pdbs/$1 size offset byte other
  size=$(stat -c %s "$path")
  draw 4
  case $number in # Aim often at the header, and at the start of the data.
    0) draw 64 ;;
    1) draw 4096 && number=$(((data_offset + number) % size)) ;;
    *) draw "$size" ;;
  esac
  offset=$number
  draw 4
  case $number in
    0)
      fault+=" flipping a bit of $1 at $offset"
      byte=$(od -An -tu1 -j "$offset" -N1 "$path")
      printf -v byte '\\x%02x' $((byte ^ 1 << RANDOM % 8))
      printf %b "$byte" | dd of="$path" bs=1 seek="$offset" conv=notrunc status=none
      ;;
    1)
      fault+=" zeroing $1 from $offset"
      dd if=/dev/zero of="$path" bs=$((1 + RANDOM % 4096)) count=1 seek="$offset" \
        oflag=seek_bytes conv=notrunc status=none
      ;;
    2)
      fault+=" truncating $1 to $offset"
      truncate -s "$offset" "$path"
      ;;
    3)
      other=${files[RANDOM % 6]}
      fault+=" putting $other in place of $1"
      cp "sound/$other" "$path"
      ;;
  esac
  # Zeros on zeros, or a file on itself, is no damage.
  if cmp -s "sound/$1" "$path"; then corrupt "$1"; fi
}

# The solver reads only what it needs, and must say so if it mends that. `build` reads everything.
damage_image() {
  corrupt "$1"
  run solving || fail "the solver failed"
  expect_right answers expected
  if cmp -s "sound/$1" "pdbs/$1"; then
    grep -qF "$1" errors || fail "the solver mended it without a word"
    tally "corruptions of an image: remade by the solver"
  else
    run building || fail "build failed"
    tally "corruptions of an image: not read by the solver, and remade by build"
  fi
  expect_intact "${images[@]}"
  expect_tidy
}

damage_archive() {
  corrupt "$1.zst"
  expect_solving
  run building || fail "build failed"
  if cmp -s "sound/$1.zst" "pdbs/$1.zst"; then
    tally "corruptions of a .zst: remade by build"
  else # zstd has bits that mean nothing.
    rm "pdbs/$1"
    expect_solving
    cp "sound/$1.zst" pdbs
    tally "corruptions of a .zst: it still unpacks to the same bytes"
  fi
}

damage_both() {
  corrupt "$1"
  corrupt "$1.zst"
  status=0
  run solving || status=$?
  if ((status == 0)); then
    expect_right answers expected
    tally "corruptions of both: not read, or the .zst still unpacks to the same bytes"
  else
    ((status == 3)) || fail "the solver exited with $status"
    expect_right_so_far answers expected
    grep -q "$1.zst.*cubestar-pdb build" errors || fail "the message lacks the file or the command"
    tally "corruptions of both: refused, with the command that mends them"
  fi
  expect_tidy
  cp "sound/$1" "sound/$1.zst" pdbs
}

# Sets `hole` to the number of a 64 KB block of the joint database's data.
draw_hole() {
  draw $((($(stat -c %s "sound/$joint") - data_offset) / 65536))
  hole=$((data_offset / 65536 + number))
}

overwrite_unseen() {
  draw_hole
  touch -r "pdbs/$joint" modified
  dd if=/dev/zero of="pdbs/$joint" bs=64K count=1 seek="$hole" conv=notrunc status=none
  touch -r modified "pdbs/$joint"
}

truncate_image() {
  draw "$(stat -c %s "sound/$joint")"
  truncate -s "$number" "pdbs/$joint"
}

# Runs $1 in the middle of a batch, which must end with the right results, at once or when resumed.
damage_in_use() {
  start_stream
  "$1"
  finish_stream
  ((status == 0 || status == 3)) || fail "the solver exited with $status"
  expect_right_so_far out/results expected-stream
  resume_stream
  run building || fail "build failed"
  expect_intact "${images[@]}"
  tally "images in use ($1): exit code $status, and the right results"
}

# Runs a command with the file system in `disk` as the folder of the databases.
on_disk() { unshare --mount sh -c 'mount -o loop disk pdbs && exec "$@"' sh "$@" 2>errors; }

# A failing disk leaves no trace in a file's size or times.
damage_disk() {
  local block
  rm -f disk
  if ! { mkfs.ext4 -q -b 4096 -d sound disk 120M && on_disk true; } &>/dev/null; then
    tally "rot beneath a file system: SKIPPED, as it takes root, a loop device and e2fsprogs"
    return
  fi
  on_disk "$bin/cubestar-pdb" build --memory 32M || fail "build failed"
  draw_hole
  for ((block = 16 * hole; block < 16 * hole + 16; block++)); do
    dd if=/dev/zero of=disk bs=4K count=1 conv=notrunc status=none \
      seek="$(debugfs -R "bmap $joint $block" disk 2>/dev/null)"
  done
  if on_disk cmp -s "sound/$joint" "pdbs/$joint"; then fail "the disk was not damaged"; fi
  on_disk "$bin/cubestar" solve --file stream.txt --format json >answers || fail "the solver failed"
  expect_right answers expected-stream
  on_disk "$bin/cubestar-pdb" build --memory 32M || fail "build failed"
  on_disk cmp -s "sound/$joint" "pdbs/$joint" || fail "build saw nothing to mend"
  tally "rot beneath a file system: the right results, and mended"
}
