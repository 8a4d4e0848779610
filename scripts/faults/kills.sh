# shellcheck shell=bash disable=SC2034,SC2154 # It shares its variables with scripts/inject-faults.
# Kills and file-size limits, at random moments.

# Starts job $1, runs the rest of the arguments on its process id at a random moment, and sets
# `status` to its exit code.
disturb() {
  local job=$1 id
  shift
  draw "${microseconds[$job]}"
  "$job" 2>errors &
  id=$!
  sleep "${number}e-6"
  "$@" "$id" 2>/dev/null || true
  status=0
  wait "$id" 2>/dev/null || status=$?
}

# Whatever has a database's name must be that database, even before the next run.
expect_no_fragments() {
  local name
  for name in "${files[@]}"; do [[ ! -e pdbs/$name ]] || expect_intact "$name"; done
}

# Generating the edges would take most of a build's time, and so most of its kills.
unbuild() { find pdbs -type f ! -name edges-htm.pdb.zst -delete; }

# Each runs a job under the disturbance in its arguments, and then sees the job through.
disturb_building() {
  unbuild
  disturb building "$@"
  expect_no_fragments
  run building || fail "the next build failed"
  expect_intact "${archives[@]}"
  expect_solving
}

disturb_unpacking() {
  rm "${images[@]/#/pdbs/}"
  disturb solving "$@"
  expect_intact "${archives[@]}"
  expect_no_fragments
  expect_solving
}

disturb_batch() {
  empty_out
  disturb batch "$@"
  run batch || fail "resuming failed"
  expect_right out/results expected-batch
  [[ $(ls -A out) == "$batch_files" ]] || fail "there is litter beside the output"
}
