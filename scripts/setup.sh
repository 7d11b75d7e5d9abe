# Sourced by scripts/run and scripts/test: the virtual environment and the system's packages.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV="$ROOT/.venv"

have() { command -v "$1" >/dev/null 2>&1; }

# Run a command as root: at once if we are root, after asking at a terminal, otherwise not at all.
as_root() {
  local what=$1 answer
  shift
  if [ "$(id -u)" = 0 ]; then
    echo "Installing $what..."
    "$@"
  elif [ -t 0 ] && have sudo; then
    read -r -p "Install $what from the system's packages, with sudo? [y/N] " answer
    [[ $answer == [yY]* ]] && sudo "$@"
  else
    return 1
  fi
}

# install_package WHAT APT_NAME DNF_NAME. Fails where it may not or cannot install.
install_package() {
  if have apt-get; then
    as_root "$1" env DEBIAN_FRONTEND=noninteractive sh -c \
      'apt-get update -qq; apt-get install -y -qq --no-install-recommends "$0" >/dev/null' "$2"
  elif have dnf; then
    as_root "$1" dnf install -y -q "$3"
  else
    return 1
  fi
}

ensure_redis() {
  have redis-server || have valkey-server || install_package Redis redis-server valkey || true
}

find_python() {
  local name
  for name in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$name"
      return
    fi
  done
  echo "Mnemosaic needs Python 3.11 or later, and none was found." >&2
  return 1
}

make_venv() {
  local python
  python=$(find_python)
  # Debian and Ubuntu keep this part of Python in a package of its own.
  if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    install_package "Python's venv module" "$python-venv" python3-pip || {
      echo "Python's venv module is missing. Install $python-venv, then try again." >&2
      return 1
    }
  fi
  "$python" -m venv --clear "$VENV"
}

# A virtual environment holds absolute paths, so one that was moved is made again.
ensure_venv() {
  if [ "$(cat "$VENV/made-in" 2>/dev/null)" != "$ROOT" ] || ! "$VENV/bin/python" -c '' 2>/dev/null; then
    make_venv
    echo "$ROOT" >"$VENV/made-in"
  fi
}

# ensure_packages FILE [PIP_FLAG]. Installs a requirements file and the project, unless nothing has changed.
ensure_packages() {
  local stamp="$VENV/$1.installed" wanted
  ensure_venv
  wanted=$(cat "$ROOT/$1" "$ROOT/pyproject.toml" | cksum)
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing the Python packages of $1 into .venv..."
    "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check \
      --requirement "$ROOT/$1" --editable "$ROOT" "${@:2}"
    echo "$wanted" >"$stamp"
  fi
}

# Debian's package would start a server on port 80, so only its program is taken, into .venv.
ensure_nginx() {
  if have nginx || have /usr/sbin/nginx || have "$VENV/bin/nginx"; then
    return
  elif have apt-get; then
    unpack_nginx || { [ "$(id -u)" = 0 ] && apt-get update -qq && unpack_nginx; } || true
  else
    install_package nginx nginx nginx || true
  fi
}

unpack_nginx() (
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  cd "$folder" && apt-get download -qq nginx 2>/dev/null && dpkg-deb --extract nginx_*.deb . &&
    usr/sbin/nginx -v && mv usr/sbin/nginx "$VENV/bin/"
)
