# shellcheck shell=bash disable=SC2034,SC2154 # It shares its variables with scripts/inject-faults.
# What people and other programs do to an output, and to files that have the name of one.

# Runs a command that must end with exit code $1 and leave the folder `out` as it is.
expect_refusal() {
  local code=$1
  shift
  rm -rf before
  cp -a out before
  status=0
  "$@" >/dev/null 2>errors || status=$?
  ((status == code)) || fail "it exited with $status, not $code"
  diff -r --no-dereference before out >errors || fail "a file was changed"
}

replace_by_notes() { echo "my notes" >out/results; }
append_notes() { echo "my notes" >>out/results; }
edit_with_sed() { sed -i 1d out/results; }
remove_output() { rm out/results; }
empty_output() { : >out/results; }

# Ends a run by signal $1 after $2 results, and alters its output by $3.
alter_after_signal() {
  start_stream "$2"
  kill "-$1" "$stream"
  finish_stream 0
  ((status == 128 + $(kill -l "$1"))) || fail "it exited with $status"
  "$3"
  expect_refusal 2 streaming <stream.txt
  tally "outputs altered after a signal: left as they were"
}

alter_during_run() {
  start_stream
  "$1"
  finish_stream
  ((status == 3)) || fail "it exited with $status"
  if [[ $1 == edit_with_sed || $1 == remove_output ]]; then
    mv out/results.saved-1 out/results || fail "the results so far are lost"
    resume_stream
  fi
  tally "outputs altered during a run: exit code 3"
}

name_clashes() {
  empty_out
  cp cubes out/job.resume
  expect_refusal 2 "$bin/cubestar" --file cubes --output out/job
  expect_refusal 2 "$bin/cubestar" --file out/job.resume --output out/job --resume
  tally "a file of the user's named job.resume: left as it was"

  ln -s job.resume out/link.svg
  expect_refusal 2 "$bin/cubestar" show "R U" --svg out/link.svg
  "$bin/cubestar" show "R U" --svg out/good.svg >/dev/null 2>errors || fail "show failed"
  expect_refusal 3 prlimit --fsize=1000 "$bin/cubestar" show F --svg out/good.svg
  tally "--svg onto a link, or with a write that fails: the file is left as it was"
}

damage_outputs() {
  local signal results alter
  for signal in INT TERM KILL; do
    for results in 0 100; do
      for alter in replace_by_notes append_notes; do
        fault="SIG$signal after $results results, and $alter"
        alter_after_signal "$signal" "$results" "$alter"
      done
    done
  done
  for alter in edit_with_sed remove_output empty_output append_notes replace_by_notes; do
    fault="$alter during a run"
    alter_during_run "$alter"
  done
  fault="a clash of names"
  name_clashes
}
