@echo off
rem Runs Scrutineer. JAVA_HOME picks the JDK, and JAVA_OPTS adds options for it.
setlocal DisableDelayedExpansion

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
set "jar=%~dp0lib\scrutineer.jar"
set "options=-XX:+UseSerialGC -Xms64m -Xmn48m -XX:-UsePerfData"
rem Windows would otherwise prefer a java.exe that lies among the files to be verified.
set "NoDefaultCurrentDirectoryInExePath=1"

rem A JVM that cannot start exits with 1, which is a verdict. So try it first.
"%java%" %options% %JAVA_OPTS% --dry-run -jar "%jar%" 1>&2 || goto fail
"%java%" %options% %JAVA_OPTS% -jar "%jar%" %*
exit /b

:fail
echo scrutineer: no verdict: Java did not start. It must be version 17 or later. 1>&2
exit /b 70
