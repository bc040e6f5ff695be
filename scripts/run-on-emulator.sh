#!/usr/bin/env bash
# Runs a command as android-emulator-runner's script, on a GitHub runner.
# The emulator's crashpad_handler can outlive it, and the action then waits forever (its issue 385). So end the
# handlers that were started from this SDK, whether or not the command passed.
trap 'pkill --full "^${ANDROID_HOME:?}/emulator/crashpad_handler" || true' EXIT
"$@"
