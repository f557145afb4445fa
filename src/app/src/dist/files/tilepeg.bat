@echo off
"%~dp0java.exe" "@CACHE@%~dp0server\classes.jsa" -m tilepeg.app/tilepeg.app.cli.Main %*
