# shellcheck shell=bash disable=SC2154  # .ci/run sources this, and sets $root and $work.
# The stages that use other compilers and libraries than this system's own.

as_root() { if ((EUID == 0)); then "$@"; else sudo -E "$@"; fi; }

# Unpacks the library's arm64 packages into a folder, and leaves the system's packages as they are.
fetch_arm_libraries() (
  local options=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User=
    -o Dir::State::Lists="$1/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$1")
  local package
  mkdir -p "$1/lists/partial"
  cd "$1" || return
  apt-get "${options[@]}" update || true
  for package in libfmt-dev libhwy-dev libxxhash-dev libzstd-dev; do
    # With each goes the package of its shared library.
    apt-cache "${options[@]:1}" depends "$package" |
      awk '$1 == "Depends:" && $2 !~ /-dev$/ { print $2 }' |
      xargs apt-get "${options[@]}" download "$package"
  done
  for package in *.deb; do dpkg --extract "$package" .; done
  touch complete
)

stage_arm() {
  local tests libraries=$work/arm-libraries
  tests=$(test_files kernel)
  set_up cubestar cubestar-pdb
  [[ -f $libraries/complete ]] || fetch_arm_libraries "$libraries"
  PKG_CONFIG_SYSROOT_DIR=$libraries build arm .ci/arm -DCUBESTAR_TEST_FILES="$tests" \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_PREFIX_PATH="$libraries/usr"
  run_area kernel qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu "$work/arm/kernel-tests"
}

# Makes a minimal Debian 13 in a folder, from the mirror that this system uses.
bootstrap_debian13() {
  local mirror
  as_root apt-get -qq update || true
  # shellcheck disable=SC2016  # apt fills in the field.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  [[ -n $mirror ]] || { say "apt has no Debian mirror among its sources" && return 1; }
  as_root rm -rf --one-file-system "$1"
  as_root debootstrap --variant=minbase trixie "$1" "$mirror" >"$work/debootstrap.log" ||
    { tail "$work/debootstrap.log" && return 1; }
  apt-config dump | { grep -i '^Acquire::https\?::Proxy' || true; } |
    as_root tee "$1/etc/apt/apt.conf.d/proxy" >/dev/null
  as_root cp /etc/hosts "$1/etc"
}

# The system stays for the next run, until there is a change to what the scripts install.
stage_debian13() {
  local system=$work/debian13 recipe command
  recipe=$(cat scripts/{packages.txt,setup.sh,run} | sha256sum)
  if [[ ! -f $system/recipe || $(<"$system/recipe") != "$recipe" ]]; then
    bootstrap_debian13 "$system"
  fi
  as_root mkdir -p "$system/cubestar"
  as_root find "$system/cubestar" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
  files | tar --create --files-from=- | as_root tar --extract --directory="$system/cubestar"

  command=$(grep -m 1 '^    scripts/run ' README.md)
  # In namespaces of their own, its /proc and its processes end with the command.
  as_root env -u CUBESTAR_PDB_DIR -u TMPDIR -u CXX LC_ALL=C PATH=/usr/sbin:/usr/bin:/sbin:/bin \
    unshare --pid --kill-child --mount-proc --root="$system" --wd=/cubestar \
    sh -c "$command --memory 128M" | tee "$work/debian13.out"
  grep -q ' (18f\*)$' "$work/debian13.out"
  as_root tee "$system/recipe" <<<"$recipe" >/dev/null
}

# No header is precompiled here, because that would hide a missing #include.
stage_newest() {
  local tools=$work/newest-tools action=create
  has_command micromamba || { say "This stage needs micromamba on the PATH" && return 1; }
  [[ ! -d $tools/conda-meta ]] || action=update
  micromamba "$action" --quiet --yes --prefix "$tools" --channel conda-forge \
    gxx cmake ninja pkg-config doctest fmt libboost-devel libhwy nlohmann_json openmpi xxhash zstd
  export PATH=$tools/bin:$PATH PKG_CONFIG_PATH=$tools/lib/pkgconfig
  build newest . -DCMAKE_CXX_COMPILER="$tools/bin/g++" -DCMAKE_PREFIX_PATH="$tools" \
    -DCMAKE_CXX_FLAGS_RELEASE=-O1 -DCUBESTAR_INSTALL=OFF
  g++ --version | sed -n 1p
  mpirun --version | sed -n 1p
  run_area kernel "$work/newest/bin/cubestar-tests"
  run_area cluster "$work/newest/bin/cubestar-tests"
}
