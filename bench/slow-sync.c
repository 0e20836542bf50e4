// Preloaded into the app, this makes every sync of a file take as long as a full flush does on a Mac.
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
  usleep(SYNC_MS * 1000);
  return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
  usleep(SYNC_MS * 1000);
  return syscall(SYS_fdatasync, file);
}
