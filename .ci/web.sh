# shellcheck shell=bash
# The stage for the page, which .ci/run sources. Its screenshots are left in web/test-results.

# shellcheck disable=SC2154 # scripts/setup.sh sets root.
stage_web() {
  install_packages web
  scripts/web --build-only
  export PATH=$root/build-web/tools/bin:$PATH
  npm --prefix web run --silent check
  npm --prefix web run --silent test
}
