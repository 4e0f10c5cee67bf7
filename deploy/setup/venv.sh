#!/bin/sh
# venv.sh FOLDER LOCK: a virtual environment with the pinned packages and this checkout in it.
set -eu
folder=$1 lock=$2

find_python() {
    for python in ${PYTHON:-python3 python3.11 python3.12 python3.13 python3.14 python}; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    echo "Python 3.11 or later is needed: install it, or name it with make PYTHON=..." >&2
    exit 1
}

create() {
    find_python
    # Debian and Ubuntu ship this part of Python apart.
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
        sh "$(dirname "$0")/install.sh" "$package" python3-venv || {
            echo "$python cannot make virtual environments: install $package." >&2
            exit 1
        }
    fi
    "$python" -m venv --clear "$folder"
}

"$folder/bin/python" -m pip --version >/dev/null 2>&1 || create
echo "Installing $lock into $folder."
"$folder/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --requirement "$lock"
"$folder/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --editable .
