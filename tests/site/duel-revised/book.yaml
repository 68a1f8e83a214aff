format: 1
title: Duel, revised
credit: Revised for these tests.
link: https://example.org/duel?a=1&b="2"
extends: ../duel
