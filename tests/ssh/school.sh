#!/bin/sh
# Runs a program on a make-believe school server.
#     school.sh SHOAL PROGRAM [ARGUMENT...]
# The server has its own sshd on loopback, and its own accounts, homes and /tmp. All of that is in
# private namespaces, so the machine is left as it was and every process ends with the program.
# `ssh ada@server` logs in. The accounts are teacher, kiosk, outsider, and in the group year9 ada,
# bo and seat1 to seat100.
set -eu

if [ "$(id -u)" != 0 ]; then
    exec sudo sh "$0" "$@"
elif [ $$ != 1 ]; then
    exec unshare --mount --pid --fork --kill-child --mount-proc sh "$0" "$@"
fi

school=/run/school
mount -t tmpfs -o mode=755 none /run
mkdir $school /run/sshd
cp "$1" $school/shoal
cp "$2" $school/program
chmod 755 $school/shoal $school/program
shift 2
# These lines of sshd_config come from the manual, so that those are the ones that get tested.
sed -n '/^Match User kiosk/,/^```/p' docs/classroom.md | grep -v '```' >$school/kiosk
grep '^PerSourcePenaltyExemptList ' docs/classroom.md >$school/exempt
cd $school
mount -t tmpfs -o mode=1777 none /tmp
for folder in /home /var/log /usr/local/bin; do
    mount -t tmpfs -o mode=755 none $folder
done
ln -s $school/shoal /usr/local/bin/shoal

students="ada bo $(seq -f 'seat%g' -s ' ' 100)"
printf 'root:*:0:0::/home:/bin/sh\nsshd:*:100:100::/run/sshd:/bin/false\n' >passwd
printf 'root:x:0:\ntty:x:5:\nusers:x:100:\nyear9:x:2000:kiosk,%s\n' \
    "$(echo "$students" | tr ' ' ,)" >group
: >shadow
number=3000
for account in teacher kiosk outsider $students; do
    echo "$account:*:$number:100::/home/$account:/bin/sh" >>passwd
    install -d -m 700 -o $number "/home/$account"
    number=$((number + 1))
done
for table in passwd group shadow; do
    mount --bind $table /etc/$table
done

ssh-keygen -q -t ed25519 -N '' -f host_key
ssh-keygen -q -t ed25519 -N '' -f key
# As the manual says, only an sshd that has penalties gets the line that lifts them.
/usr/sbin/sshd -T -f /dev/null -h $school/host_key | grep -q '^persourcepenalties' || : >exempt
cat - exempt kiosk >sshd_config <<END
ListenAddress 127.0.0.1
HostKey $school/host_key
AuthorizedKeysFile $school/key.pub
PidFile none
PasswordAuthentication no
KexAlgorithms curve25519-sha256
MaxStartups 200
END

# sshd goes into the background before it knows whether the port is free.
port=22220
until grep -qs 'Server listening' log; do
    if [ ! -e log ] || grep -q 'Cannot bind' log; then
        port=$((port + 1))
        : >log
        /usr/sbin/sshd -f $school/sshd_config -p $port -E $school/log
    fi
    [ $port -lt 22300 ] || { cat log >&2 && exit 1; }
    sleep 0.1
done

echo "server $(cat host_key.pub)" >known_hosts
cat >ssh_config <<END
HostName 127.0.0.1
Port $port
HostKeyAlias server
UserKnownHostsFile $school/known_hosts
IdentityFile $school/key
IdentitiesOnly yes
BatchMode yes
END
printf '#!/bin/sh\nexec /usr/bin/ssh -F %s "$@"\n' $school/ssh_config >/usr/local/bin/ssh
chmod 755 /usr/local/bin/ssh

# Not by exec: this shell is process 1, and has to clear away orphans.
PATH=/usr/local/bin:/usr/bin:/bin SHOAL=$school/shoal timeout 1800 ./program "$@"
exit
