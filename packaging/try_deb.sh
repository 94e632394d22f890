#!/usr/bin/env bash
# Install the .deb from dist/ into a minimal Debian with no Python, play there, and remove it.
# Run it as root, with debootstrap installed. Arguments go to pytest, such as --whole-games.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD/build/debian
inside() { DEBIAN_FRONTEND=noninteractive chroot "$root" "$@"; }

if [ ! -e "$root/etc/debian_version" ]; then
    debootstrap --variant=minbase bookworm "$root" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
fi
cp dist/*.deb "$root/opt/app.deb"
inside apt-get update -qq
inside apt-get install -y -qq --no-install-recommends /opt/app.deb >/dev/null
if inside sh -c 'command -v python3'; then
    echo "Python was installed." >&2
    exit 1
fi

# Mounts of its own, which end with it. /tmp has the test's screen and data, and /usr is read-only.
cat >build/in-debian <<START
#!/bin/sh
exec unshare --mount sh -ec 'root=\$1; shift
    for shared in tmp proc dev; do mount --rbind "/\$shared" "\$root/\$shared"; done
    mount --bind -o ro "\$root/usr" "\$root/usr"
    exec chroot "\$root" pixie-parlour "\$@"' - "$root" "\$@"
START
chmod +x build/in-debian
build/in-debian doctor
PIXIE_PARLOUR=$PWD/build/in-debian python run.py test tests/e2e "$@"

inside apt-get purge -y -qq pixie-parlour >/dev/null
if find "$root/usr" -iname '*pixie*' | grep .; then
    echo "These were left behind." >&2
    exit 1
fi
echo "Installed, played and removed."
