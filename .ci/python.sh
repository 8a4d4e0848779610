# shellcheck shell=bash disable=SC2154  # .ci/run sources this, and sets $root and $work.
# The stage for the Python package. It is installed and tested as users would, outside the checkout.

# test_installed NAME WHAT: installs into a new environment, and runs the tests on that.
test_installed() {
  python3 -m venv "$scratch/$1"
  "$scratch/$1/bin/pip" install --quiet "$2" pytest
  (cd "$scratch" && "$1/bin/pytest" --quiet -p no:cacheprovider "$root/python/tests")
}

# The wheel's environment, in a root with only Python and the C and C++ run-time libraries.
test_in_bare_root() {
  local bare=$scratch/bare environment=$scratch/wheel python library
  python=$(realpath "$environment/bin/python")
  library=$("$python" -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')
  mkdir -p "$bare"/{proc,tmp}
  {
    printf '%s\n' "$environment" "$python" "$library"
    ldd "$python" "$library"/lib-dynload/*.so | grep -oP '\s\K/\S+'
    /sbin/ldconfig -p | grep -oP '\S+/lib(stdc\+\+|gcc_s|m|pthread|dl|rt|util|z)\.so\.\d$'
  } | sort -u | tar --create --dereference --hard-dereference --absolute-names \
    --exclude="$library/"{test,site-packages,'config-*',sitecustomize.py} --files-from=- |
    tar --extract --directory="$bare"

  in_bare_root() {
    as_root env -i HOME=/tmp unshare --pid --kill-child --mount-proc --root="$bare" \
      "$environment/bin/$1" "${@:2}"
  }
  in_bare_root cubestar-pdb build --memory 32M
  expect "F' U' R' (3f*)" in_bare_root cubestar "R U F"
  expect "[3]" in_bare_root python -c 'import cubestar; print(cubestar.Solver().lengths(["R U F"]))'
}

stage_python() {
  local wheel
  install_python_tools
  "$python_tools/bin/ruff" format --check --no-cache
  "$python_tools/bin/ruff" check --no-cache
  "$python_tools/bin/mypy" --cache-dir "$work/mypy"

  scratch=$(mktemp -d)
  trap 'as_root rm -rf --one-file-system "$scratch"' EXIT
  export PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
  # The working tree, as a repository that pip can clone.
  git init --quiet --initial-branch=main "$scratch/source"
  files | tar --create --files-from=- | tar --extract --directory="$scratch/source"
  git -C "$scratch/source" add --all
  git -C "$scratch/source" -c user.name=CI -c user.email= commit --quiet --message=Snapshot

  # Both builds see their sources at the same relative paths, so the second is served by the cache.
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$work/ccache CCACHE_MAXSIZE=1G
  export CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
  export SKBUILD_BUILD_DIR=build-python/wheel
  rm -rf "$SKBUILD_BUILD_DIR"
  wheel=$(CCACHE_BASEDIR=$root scripts/build-wheel "$scratch")
  test_installed wheel "$wheel"
  test_in_bare_root
  TMPDIR=$scratch CCACHE_BASEDIR=$scratch test_installed git "git+file://$scratch/source"

  # With the system's headers hidden, the build names all that it lacks.
  { CMAKE_ARGS="-DCMAKE_FIND_ROOT_PATH=$scratch -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY" \
    "$scratch/git/bin/pip" install "$scratch/source" 2>&1 || true; } |
    grep 'apt-get install .*libfmt-dev libhwy-dev'
}
