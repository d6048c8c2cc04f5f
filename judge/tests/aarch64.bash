#!/usr/bin/env bash
# aarch64.bash BUILD_FOLDER: the first and only job of the arm64 machine that scripts/toolchains
# boots. It starts in the checkout.
set -euo pipefail
folder=$1
trap 'busybox poweroff -f' EXIT

# The packages are only unpacked, so what their scripts would set up is missing.
/bin/busybox --install -s /usr/sbin
export PATH=$folder/bin:/usr/bin:/usr/sbin HOME=/root XDG_CACHE_HOME=$folder/test-cache
mkdir -p /dev /proc /sys /tmp
mount -t devtmpfs none /dev
mount -t proc none /proc
mount -t sysfs none /sys
chmod 1777 /tmp
ln -s /proc/self/fd /dev/fd
uname -srm

# The start of the sweep is enough. A note would say that its quick way to fresh state had failed.
judge verify solution/solution.cpp --budget 1 --json >/tmp/verified || (($? == 3))
cat /tmp/verified
python3 -c 'import json, sys
report = json.load(sys.stdin)
assert report["checked"] > 1000 and not report["failed"] and not report["notes"]' </tmp/verified

cli_tests --gtest_filter='Processor.*:Guards.*:*HoldOrAreSaidToBeMissing/Landlock6' --gtest_color=no |
  tee /tmp/tests
# A guard that the kernel lacks would only skip its tests.
if grep -q SKIPPED /tmp/tests; then exit 1; fi
echo "Everything passed on arm64."
