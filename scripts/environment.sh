# Sourced by the other scripts: enters the checkout, and a virtual environment in .venv.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [ ! -x .venv/bin/pip ]; then
  for python in python3 python3.14 python3.13 python3.12 python3.11 ""; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  if [ -z "$python" ]; then
    echo "decuda needs Python 3.11 or later on PATH." >&2
    exit 1
  fi
  "$python" -m venv .venv
fi
unset PYTHONDONTWRITEBYTECODE  # a build starts decuda once for each source
export PATH="$PWD/.venv/bin:$PATH"
export DECUDA_TOOLCHAINS="${DECUDA_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/decuda/toolchains}"

install_packages() {
  python -m pip install --quiet --disable-pip-version-check "$@"
}
