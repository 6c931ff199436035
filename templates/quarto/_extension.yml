# Written by statreport install, which replaces this file when it is run again.
title: statreport
version: 0.0.0
quarto-required: ">=1.7.0"
contributes:
  shortcodes:
    - statreport.lua
