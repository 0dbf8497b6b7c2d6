#include "java.h"

#include <jni.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const wchar_t JVM[] = L"\\runtime\\bin\\server\\jvm.dll", JAR[] = L"\\lib\\scrutineer.jar",
                     LIBRARIES[] = L"\\lib\\windows";

// Those of the Unix launcher, which gives the reasons. The first compiler waits longer too, as
// there are no saved classes and the start is slow. Last comes the bridge to screen readers.
static const wchar_t OPTIONS[] =
    L"-Dscrutineer.launcher=true -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable "
    L"-XX:+DisplayVMOutputToStderr -XX:+ErrorFileToStderr -XX:-DumpReplayDataOnError "
    L"-XX:-CreateCoredumpOnCrash -XX:MaxRAMPercentage=45 -Xms64m -Xmn48m "
    L"-XX:MaxInlineLevel=4 -XX:MaxRecursiveInlineLevel=0 -XX:InlineSmallCode=1000 "
    L"-XX:FreqInlineSize=100 -XX:LoopUnrollLimit=0 -XX:Tier4InvocationThreshold=20000 "
    L"-XX:Tier4CompileThreshold=60000 -XX:Tier4BackEdgeThreshold=400000 "
    L"-XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000 "
    L"-XX:Tier3CompileThreshold=15000 "
    L"-Djavax.accessibility.assistive_technologies=com.sun.java.accessibility.AccessBridge ";

static void *allocate(size_t count, size_t size) {
  void *memory = calloc(count, size);
  if (memory == NULL) exit(EXIT_FAILURE);
  return memory;
}

static wchar_t *join(const wchar_t *first, const wchar_t *second) {
  wchar_t *both = allocate(wcslen(first) + wcslen(second) + 1, sizeof *both);
  return wcscat(wcscpy(both, first), second);
}

// The JVM reads its options in the process's code page, which our manifest makes UTF-8.
static JavaVMOption option(const wchar_t *text) {
  const int size = WideCharToMultiByte(CP_ACP, 0, text, -1, NULL, 0, NULL, NULL);
  char *bytes = allocate(size + 1, 1);
  WideCharToMultiByte(CP_ACP, 0, text, -1, bytes, size, NULL, NULL);
  return (JavaVMOption){.optionString = bytes};
}

static int shows_colour(void) {
  DWORD mode;
  return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static JavaVMInitArgs options_for(const wchar_t *home) {
  const wchar_t *added = _wgetenv(L"JAVA_OPTS"), *libraries = join(home, LIBRARIES);
  const wchar_t *own[] = {
      join(L"-Djava.class.path=", join(home, JAR)), join(L"-Dscrutineer.libraries=", libraries),
      // By default this ends in the current folder, which may be a transcript's.
      join(L"-Djava.library.path=", libraries),
      shows_colour() ? L"-Dscrutineer.colour=true" : L"-Dscrutineer.colour=false"};
  wchar_t *words = join(OPTIONS, added == NULL ? L"" : added), *rest;
  JavaVMOption *all = allocate(ARRAYSIZE(own) + wcslen(words), sizeof *all);
  jint count = 0;
  for (size_t i = 0; i < ARRAYSIZE(own); i++) all[count++] = option(own[i]);
  for (wchar_t *word; (word = wcstok_s(words, L" \t", &rest)) != NULL; words = NULL) {
    all[count++] = option(word);
  }
  return (JavaVMInitArgs){.version = JNI_VERSION_10, .nOptions = count, .options = all};
}

static void call_main(JNIEnv *java, int count, wchar_t **arguments) {
  const jclass string = (*java)->FindClass(java, "java/lang/String");
  if (string == NULL) return;
  const jobjectArray words = (*java)->NewObjectArray(java, count, string, NULL);
  if (words == NULL) return;
  for (int i = 0; i < count; i++) {
    const jstring word = (*java)->NewString(java, arguments[i], wcslen(arguments[i]));
    if (word == NULL) return;
    (*java)->SetObjectArrayElement(java, words, i, word);
    (*java)->DeleteLocalRef(java, word);
  }
  const jclass class = (*java)->FindClass(java, "org/scrutineer/internal/cli/Main");
  if (class == NULL) return;
  const jmethodID method =
      (*java)->GetStaticMethodID(java, class, "main", "([Ljava/lang/String;)V");
  if (method != NULL) (*java)->CallStaticVoidMethod(java, class, method, words);
}

int has_java(const wchar_t *home) {
  return GetFileAttributesW(join(home, JVM)) != INVALID_FILE_ATTRIBUTES &&
         GetFileAttributesW(join(home, JAR)) != INVALID_FILE_ATTRIBUTES;
}

void run_java(const wchar_t *home, int count, wchar_t **arguments) {
  // Java's libraries need each other. This also takes the current folder out of the search.
  if (!SetDllDirectoryW(join(home, L"\\runtime\\bin"))) return;
  const HMODULE library = LoadLibraryW(join(home, JVM));
  if (library == NULL) return;
  __typeof__(JNI_CreateJavaVM) *create = (void *)GetProcAddress(library, "JNI_CreateJavaVM");
  JavaVMInitArgs options = options_for(home);
  JavaVM *machine;
  JNIEnv *java;
  if (create != NULL && create(&machine, (void **)&java, &options) == JNI_OK) {
    call_main(java, count, arguments);
  }
}
