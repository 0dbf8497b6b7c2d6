// Runs the bundle's Java in this process. java.exe would turn into "?" each letter of a path that
// the system's code page lacks.
#ifndef SCRUTINEER_JAVA_H
#define SCRUTINEER_JAVA_H

#include <wchar.h>

int has_java(const wchar_t *home);

// Returns only if Java cannot be started, or our main method throws.
void run_java(const wchar_t *home, int count, wchar_t **arguments);

#endif
