# How people ask for the figures that this revision adds.
format: 1

figures:
  - column: mastery
    asks: (weapon) mastery (property)
    has: VALUE (mastery|property|weapon)
    values: cleave, graze, nick, push, sap, slow, topple, vex
    allows: WHAT, which 1, come with
  - {column: classes, asks: "class, spell list", has: "VALUE spell (list), on VALUE (spell) list", allows: "WHAT, cast, learn, prepare",
    values: "bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard"}
  - {column: initiative, asks: "initiative|init (bonus|modifier|mod)", allows: "WHAT, add"}
