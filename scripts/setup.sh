# shellcheck shell=bash
# Installing and building, for the scripts that source this. It writes only to standard error, and
# leaves standard input and the working directory alone.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

say() { printf '%s\n' "$*" >&2; }

has_command() { command -v "$1" >/dev/null; }

# The lines "PACKAGE SIGN" of one group of packages.txt.
packages_of() { awk -v group="$1" '$1 == group { print $2, $3 }' "$root/scripts/packages.txt"; }

# Whether a command, or a <header>, is there.
has_sign() {
  if [[ $1 == c++ ]]; then
    has_command "${CXX:-c++}"
  elif [[ $1 != '<'* ]]; then
    has_command "$1"
  else
    [[ -f /usr/include/${1//[<>]/} ]] ||
      printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -xc++ - &>/dev/null
  fi
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  has_command apt-get || return 1
  if ((EUID != 0)); then
    has_command sudo || return 1
    apt=(sudo "${apt[@]}")
  fi
  say "Installing $*"
  # An unrelated source that fails to update need not stop the installation.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >&2
}

# Installs what is missing of a group, or else names it and fails.
install_packages() {
  local package sign installed names=() wanted=() missing=()
  local -A signs
  while read -r package sign; do
    names+=("$package")
    signs[$package]=$sign
  done < <(packages_of "$1")

  installed=$(dpkg-query -W -f ' ${Package}:${db:Status-Status} ' "${names[@]}" 2>/dev/null) || true
  for package in "${names[@]}"; do
    [[ $installed == *" $package:installed "* ]] || wanted+=("$package")
  done
  if ((${#wanted[@]} == 0)) || apt_install "${wanted[@]}"; then return; fi

  for package in "${wanted[@]}"; do
    has_sign "${signs[$package]}" || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then return; fi
  say "These are missing, and could not be installed (that takes apt-get, and root or sudo):"
  for package in "${missing[@]}"; do say "  ${signs[$package]}, from $package"; done
  say "On Debian or Ubuntu, as root: apt-get install ${missing[*]}"
  return 3
}

# Passes on the compiler's messages. The steps take one line, and none if there is nothing to do.
show_build() {
  local line started=false erase=''
  [[ ! -t 2 ]] || erase=$'\r\e[K'
  while IFS= read -r line; do
    case $line in
      *'Re-checking globbed'* | *'no work to do'* | *'Built target'* | '-- '*) ;;
      '['*'] '*)
        $started || say "Compiling"
        started=true
        [[ -z $erase ]] || printf '%s%.70s' "$erase" "$line" >&2
        ;;
      *) say "$erase$line" ;;
    esac
  done
  printf '%s' "$erase" >&2
}

# Installs the packages and builds the targets in build/. Scripts that start together take turns.
set_up() {
  {
    flock 9
    install_packages build
    if [[ ! -f $root/build/build.ninja && ! -f $root/build/Makefile ]]; then
      local generator=(-G Ninja)
      [[ ! -f $root/build/CMakeCache.txt ]] || generator=()
      cmake -S "$root" -B "$root/build" "${generator[@]}" -DCUBESTAR_QUICK_BUILD=ON 2>&1 |
        show_build || return 3
    fi
    cmake --build "$root/build" --parallel "$(nproc)" --target "$@" 2>&1 | show_build
  } 9<"$root/scripts" </dev/null
}

python_tools=$root/build-python/tools

# Makes an environment with the tools of python/requirements.txt, unless it is up to date.
install_python_tools() {
  local requirements=$root/python/requirements.txt
  install_packages python
  if cmp -s "$requirements" "$python_tools/requirements.txt"; then return; fi
  python3 -m venv --clear "$python_tools"
  "$python_tools/bin/pip" install --quiet --disable-pip-version-check -r "$requirements" >&2
  cp "$requirements" "$python_tools"
}
