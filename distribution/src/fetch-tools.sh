#!/usr/bin/env bash
# Puts what .ci/bundle needs from elsewhere into the folder $1, unless this very script has done so.
set -euo pipefail
build_gmp=$(dirname -- "$0")/windows/build-gmp.sh
tools=$(realpath -m -- "$1")
recipe=$(cat "$0" "$build_gmp" | sha256sum)
[[ ! -f $tools/recipe || $(<"$tools/recipe") != "$recipe" ]] || exit 0
rm -rf "$tools"/{recipe,windows-jdk,jlink,zig,apt,gmp}
mkdir -p "$tools"/{apt/lists/partial,apt/parts,gmp}

fetch() {
  local folder=$1
  shift
  micromamba create --quiet --yes --override-channels -c conda-forge -p "$tools/$folder" "$@"
}

# A jlink reads only the modules of its own version.
jdk=openjdk=17.0.18
fetch windows-jdk --no-deps --platform win-64 "$jdk"
fetch jlink --no-deps "$jdk"
fetch zig zig=0.13.0

# GMP's source comes from the system's own Debian archive, whose settings stay as they are.
# shellcheck disable=SC2016 # apt fills these in.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Codename: bookworm' |
  sort -u >"$tools/apt/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$tools/apt/sources.list" -o "Dir::Etc::SourceParts=$tools/apt/parts"
  -o "Dir::State::Lists=$tools/apt/lists" -o "Dir::Cache=$tools/apt")
"${apt[@]}" update
(cd "$tools/gmp" && "${apt[@]}" source --download-only gmp=2:6.2.1+dfsg1-1.1)
sh "$build_gmp" "$tools/gmp" "$tools/gmp/libgmp-10.dll"

echo "$recipe" >"$tools/recipe"
