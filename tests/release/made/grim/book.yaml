format: 1
title: Grim
extends: srd52
facts:
  blessed: {says: the attacker is blessed}
