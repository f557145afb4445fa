@echo off
"%~dp0java.exe" -m tilepeg.app/tilepeg.app.cli.Main %*
