// Where Android's C library differs from glibc, as far as the game can tell. It is linked into the game alone.

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#pragma GCC visibility push(default)
int __xpg_strerror_r(int code, char *words, size_t room);
int getpagesize(void);
int get_nprocs(void);
#pragma GCC visibility pop

#pragma GCC visibility push(hidden)

int *__errno(void) { return &errno; }

int __system_property_get(const char *name, char *value) {
    (void)name;
    value[0] = '\0';
    return 0;
}

int strerror_r(int code, char *words, size_t room) { return __xpg_strerror_r(code, words, room); }

// The two libraries number their questions differently.
long sysconf(int question) {
    enum { PAGESIZE = 0x27, PAGE_SIZE = 0x28, NPROCESSORS_ONLN = 0x61 };
    if (question == PAGESIZE || question == PAGE_SIZE) return getpagesize();
    if (question == NPROCESSORS_ONLN) return get_nprocs();
    fprintf(stderr, "The stand-in for sysconf cannot answer %#x.\n", question);
    abort();
}

int __android_log_write(int priority, const char *tag, const char *text) {
    return fprintf(stderr, "%d %s: %s\n", priority, tag, text);
}
