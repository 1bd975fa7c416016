#!/bin/sh
# Turns an installed tree into a Debian package. DEBFULLNAME and DEBEMAIL name its maintainer.
#     deb.sh ROOT VERSION FOLDER
set -eu
umask 022

root=$(realpath "$1")
version=$2
folder=$3
maintainer="${DEBFULLNAME:-The shoal project} <${DEBEMAIL:-unmaintained@shoal.invalid}>"
docs=$root/usr/share/doc/shoal

strip --remove-section=.comment --remove-section=.note "$root/usr/bin/shoal"
gzip -9n "$root/usr/share/man/man1/shoal.1"
cp LICENSE "$docs/copyright"
gzip -9n >"$docs/changelog.gz" <<END
shoal ($version) stable; urgency=medium

  * Package version $version.

 -- $maintainer  $(date -R)
END

# dpkg-shlibdeps wants to stand in a source package, so it gets an empty one.
mkdir -p "$root/../debian" "$root/DEBIAN"
: >"$root/../debian/control"
depends=$(cd "$root/.." && dpkg-shlibdeps -O "$root/usr/bin/shoal" | sed 's/^shlibs:Depends=//')

cat >"$root/DEBIAN/control" <<END
Package: shoal
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: $depends
Section: education
Priority: optional
Description: terminal sandbox for schools, flocks and ecosystems
 It simulates animals that follow simple rules in three dimensions, and draws
 them in ASCII. Rules can be switched and tuned while it runs. It comes with a
 course of lessons, a classroom mode for SSH, and a headless mode for scripts.
END
(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
chmod -R go-w,go+rX "$root"
dpkg-deb --root-owner-group --build "$root" "$folder"
