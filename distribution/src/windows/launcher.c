// scrutineer.exe, and with -DWINDOWED the program that opens the window.
//
// A JVM that cannot start, or crashes, may end its process with any status, also with that of a
// verdict. So this program starts itself a second time to run Java, which exits with 100 more than
// our status. Any other status is no verdict.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#include "java.h"

enum { RAISE = 100, WORST_VERDICT = 3, NO_VERDICT = 70, INTERRUPTED = 130, LONGEST_PATH = 32768 };

// It is set for the second process alone.
static const wchar_t RUNS_JAVA[] = L"SCRUTINEER_RUNS_JAVA";

#if defined(WINDOWED)
enum { IS_WINDOWED = 1 };
#else
enum { IS_WINDOWED = 0 };
// Has the C library expand *.zip, since no shell of Windows does.
int _dowildcard = -1;
#endif

// A double click gives a console program a console of its own, which closes when it ends.
static int was_double_clicked(int argc) {
  DWORD process;
  return argc == 1 && GetConsoleProcessList(&process, 1) == 1;
}

static int no_verdict(int in_window, const char *problem) {
  if (in_window) {
    MessageBoxA(NULL, problem, "Scrutineer: no verdict", MB_ICONERROR);
  } else {
    fprintf(stderr, "scrutineer: no verdict: %s\n", problem);
  }
  return NO_VERDICT;
}

// Java gets the same Ctrl-C, and has its temporary files to delete before we end.
static BOOL WINAPI ignore(DWORD event) {
  return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

// Returns the status of the second process, or why it did not start.
static DWORD run_again(const wchar_t *program, const wchar_t *command) {
  STARTUPINFOW start = {.cb = sizeof start,
                        .dwFlags = IS_WINDOWED ? 0 : STARTF_USESTDHANDLES,
                        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                        .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION java;
  DWORD status;
  SetEnvironmentVariableW(RUNS_JAVA, L"1");
  SetConsoleCtrlHandler(ignore, TRUE);
  if (!CreateProcessW(program, wcsdup(command), NULL, NULL, TRUE, 0, NULL, NULL, &start, &java) ||
      WaitForSingleObject(java.hProcess, INFINITE) != WAIT_OBJECT_0 ||
      !GetExitCodeProcess(java.hProcess, &status)) {
    return HRESULT_FROM_WIN32(GetLastError());
  }
  return status;
}

// The console outlives us, so it is left as it was found.
static DWORD run_on_console(const wchar_t *program, const wchar_t *command) {
  const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
  const UINT code_page = GetConsoleOutputCP();
  DWORD mode;
  const BOOL has_mode = GetConsoleMode(console, &mode);
  SetConsoleOutputCP(CP_UTF8);
  if (has_mode) SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  const DWORD status = run_again(program, command);
  if (has_mode) SetConsoleMode(console, mode);
  SetConsoleOutputCP(code_page);
  return status;
}

static int launch(const wchar_t *program, const wchar_t *home, int argc) {
  const int clicked = was_double_clicked(argc), in_window = IS_WINDOWED || clicked;
  if (!has_java(home)) {
    return no_verdict(in_window,
                      "Files of the program are missing. Unpack the whole zip first (right-click, "
                      "Extract All), and start Scrutineer from the unpacked folder.");
  }
  const DWORD status = run_on_console(program, clicked ? L"scrutineer gui" : GetCommandLineW());
  const int is_ours =
      (status >= RAISE && status <= RAISE + WORST_VERDICT) || status == RAISE + NO_VERDICT;
  // With no console, nobody has seen why Java gave up.
  if (is_ours && (status == RAISE || !in_window)) return status - RAISE;
  if (status == INTERRUPTED || status == STATUS_CONTROL_C_EXIT) return INTERRUPTED;
  char problem[256];
  snprintf(problem, sizeof problem,
           "Java did not start, or ended with status 0x%lx. Close other programs, and unpack the "
           "zip anew into a folder with a short, plain name.",
           status);
  return no_verdict(in_window, problem);
}

int wmain(int argc, wchar_t **argv) {
  static wchar_t program[LONGEST_PATH], home[LONGEST_PATH];
  const DWORD length = GetModuleFileNameW(NULL, program, LONGEST_PATH);
  if (length == 0 || length == LONGEST_PATH) {
    return no_verdict(IS_WINDOWED, "The program cannot find its own folder.");
  }
  *wcsrchr(wcscpy(home, program), L'\\') = L'\0';
  if (_wgetenv(RUNS_JAVA) == NULL) return launch(program, home, argc);

  SetEnvironmentVariableW(RUNS_JAVA, NULL);
  if (IS_WINDOWED) argv[0] = L"gui";
  const int first = IS_WINDOWED ? 0 : 1;
  run_java(home, argc - first, argv + first);
  return EXIT_FAILURE;
}
