#!/usr/bin/env bash
# Spreads a match over two workers with GNU parallel, kills one of them in mid-shard, reruns what
# failed, and checks that the merged games are those of a single run. The workers are two sshd
# servers on loopback, with throwaway keys. scripts/install-packages tools has what it needs.
# Usage: tools/match-over-ssh.sh [PATH_TO_WAGGLE [FIRST_PORT]]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
waggle=$(realpath "${1:-$root/build/waggle}")
first_port=${2:-42201}
shards=4
match=(match hive bot:5 bot:3 --nodes 20000 --games 48 --ply-limit 120 --seed 5)

for program in parallel rsync ssh /usr/sbin/sshd; do
    command -v "$program" >/dev/null || { echo "This needs $program." >&2; exit 1; }
done
if [ "$(id -u)" = 0 ] && [ ! -d /run/sshd ]; then
    echo "As root, sshd needs the folder /run/sshd. Make it, or run this as another user." >&2
    exit 1
fi

folder=$(mktemp -d)
servers=()
clean_up() {
    [ ${#servers[@]} = 0 ] || kill "${servers[@]}" 2>/dev/null || true
    wait
    rm -rf "$folder"
}
trap clean_up EXIT
cd "$folder"
export PARALLEL_HOME=$folder/parallel PARALLEL_SSH="ssh -F $folder/ssh_config"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

wait_until() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.05
    done
    fail "gave up waiting for: $*"
}

# Each worker has a home of its own, so files must travel as they would between machines.
start_worker() {
    local name=$1 port=$2
    mkdir "$name"
    cat >"$name.conf" <<END
ListenAddress 127.0.0.1:$port
HostKey $folder/host_key
AuthorizedKeysFile $folder/key.pub
AuthenticationMethods publickey
DisableForwarding yes
StrictModes no
PidFile $folder/$name.pid
SetEnv HOME=$folder/$name
ForceCommand cd && eval "\$SSH_ORIGINAL_COMMAND"
END
    cat >>ssh_config <<END
Host $name
    HostName 127.0.0.1
    Port $port
    HostKeyAlias worker
    UserKnownHostsFile $folder/known_hosts
    IdentityFile $folder/key
    IdentitiesOnly yes
    IdentityAgent none
    BatchMode yes
END
    /usr/sbin/sshd -D -e -f "$folder/$name.conf" 2>"$name.log" &
    servers+=($!)
    wait_until test -s "$name.log"
    grep -q "Server listening" "$name.log" || fail "sshd did not start: $(cat "$name.log")"
}

# The job notes its process, so that just that one can be killed.
run_shards() {
    parallel --will-cite --sshlogin 1/one,1/two --joblog jobs.log --resume-failed \
        --return 'shard-{}.pgn' \
        'echo $$ >job.pid; exec' "$waggle" "${match[@]}" --shard "{}/$shards" --save 'shard-{}.pgn' \
        :::: <(seq "$shards") >>parallel.log 2>&1
}

has_saved_a_game() {
    grep -qs '^\[Round' two/shard-*.pgn
}

ssh-keygen -q -t ed25519 -N '' -f key
ssh-keygen -q -t ed25519 -N '' -f host_key
echo "worker $(cat host_key.pub)" >known_hosts
start_worker one "$first_port"
start_worker two $((first_port + 1))

echo "Running $shards shards on two workers, and killing the second worker's first job."
run_shards &
runner=$!
wait_until has_saved_a_game
kill -KILL "$(cat two/job.pid)"
if wait "$runner"; then fail "parallel did not notice the kill"; fi
cut -f 1,2,7,8 jobs.log
if "$waggle" match --merge shard-*.pgn >/dev/null; then fail "the merge missed nothing"; fi

echo "Rerunning what failed."
run_shards || fail "the rerun failed: $(cat parallel.log)"
tail -n +$((shards + 2)) jobs.log | cut -f 1,2,7,8
"$waggle" match --merge shard-*.pgn --json --save merged.pgn 2>/dev/null | tee merged.json

echo "Playing the same match in one run."
"$waggle" "${match[@]}" --json --save single.pgn 2>/dev/null | tee single.json
cmp merged.json single.json || fail "the results differ"
cmp <(grep -v '^\[Thinking' merged.pgn) <(grep -v '^\[Thinking' single.pgn) || fail "the games differ"
echo "The merged result and records equal the single run's, but for the thinking times."
