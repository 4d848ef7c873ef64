// Puts a layer under every SQLite file of this process, through which a test breaks or stalls the disk.
#pragma once

namespace naval::test {

void install_faulty_disk();

// After this many more writes and syncs, all of them fail. A negative count mends the disk.
void fail_disk_after(int operations);
int disk_faults();
// After this many more, the process is killed.
void die_after(int operations);

// While stalled, a commit waits just before its sync.
void stall_disk(bool stalled);
void wait_for_stalled_commit();

}  // namespace naval::test
