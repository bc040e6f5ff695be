<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">axbridge sample</string>
    <string name="address">Address</string>
    <string name="back">Back</string>
    <string name="go">Go</string>
    <string name="snapshot">Snapshot</string>
    <string name="logs">Logs</string>
    <string name="tree">Tree</string>
    <string name="changes">Changes</string>
    <string name="reply">Reply</string>
    <string name="input">Text, option or key</string>
    <string name="click">Click</string>
    <string name="fill">Fill</string>
    <string name="select">Select</string>
    <string name="check">Check</string>
    <string name="uncheck">Uncheck</string>
    <string name="press">Press</string>
    <string name="upload">Upload</string>
    <string name="cancel">Cancel</string>
</resources>
