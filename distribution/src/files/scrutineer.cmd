@echo off
rem Runs Scrutineer. JAVA_HOME picks the JDK, and JAVA_OPTS adds options for it.
setlocal DisableDelayedExpansion

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
set "jars=%~dp0lib"
set "options=-Dscrutineer.launcher=true -XX:+UseSerialGC -XX:MaxRAMPercentage=45 -Xms64m -Xmn48m -XX:-UsePerfData"
rem After a crash, Java must leave no file among the user's.
set "crash=-XX:+DisplayVMOutputToStderr -XX:+ErrorFileToStderr -XX:-DumpReplayDataOnError -XX:-CreateCoredumpOnCrash"
rem Windows would otherwise prefer a java.exe that lies among the files to be verified.
set "NoDefaultCurrentDirectoryInExePath=1"

rem The output is UTF-8, and the console gets its own code page back afterwards.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
if defined page chcp 65001 <nul >nul

"%java%" %options% %crash% "-Dscrutineer.libraries=%jars%\windows" %JAVA_OPTS% -jar "%jars%\scrutineer.jar" %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul

rem A JVM that cannot start, or crashes, exits with 1, which is a verdict. So Java exits with 100
rem more than our status, and any other status is a fault.
if "%status%"=="100" exit /b 0
if "%status%"=="101" exit /b 1
if "%status%"=="102" exit /b 2
if "%status%"=="103" exit /b 3
if "%status%"=="130" exit /b 130
if "%status%"=="170" exit /b 70
echo scrutineer: no verdict: Java did not start, or ended with status %status%. 1>&2
echo It must be version 17 or later, and have enough memory. 1>&2
exit /b 70
