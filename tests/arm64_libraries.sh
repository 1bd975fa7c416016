#!/bin/sh
# Unpacks Debian's arm64 builds of shoal's libraries into a folder. apt is given package lists of
# its own there, so this needs no root and leaves the system as it is.
#     arm64_libraries.sh FOLDER
set -eu

mkdir -p "$1/lists/partial" "$1/packages"
folder=$(cd "$1" && pwd)
: >"$folder/status"

apt_for_arm64() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o Dir::State::Lists="$folder/lists" -o Dir::State::Status="$folder/status" \
        -o Dir::Cache="$folder" -o APT::Sandbox::User="$(id -un)" "$@"
}

apt_for_arm64 update
cd "$folder/packages"
apt_for_arm64 download libinih-dev libinih1 libncurses-dev libncursesw6 libtinfo6 libutf8proc-dev \
    libcsv-dev
for package in *.deb; do
    dpkg-deb --extract "$package" "$folder"
done
