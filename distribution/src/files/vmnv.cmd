@echo off
rem Stands in for Verificatum's verifier in scripts that call it.
"%~dp0scrutineer.cmd" vmnv %*
