Feature: Creatures' traits in moves and turns
  Source: Monsters

  @entry:agile-trait
  Rule: An agile creature provokes nothing

    @clause:agile-monster
    Scenario: Agile lets it move out of reach without provoking
      Given the character has Agile (trait)
      Then "retreat.provokes" is set aside

    Scenario Outline: A Deer bolts
      Given the character is a <creature>
      When I retreat
      Then it provokes <what>

      Examples:
        | creature | what                  |
        | Deer     | no opportunity attack |
        | Wolf     | an opportunity attack |

  @entry:nimble-escape
  Rule: Nimble Escape makes Disengage or Hide a bonus action
    If something else needs the bonus action, Disengage or Hide takes the action as usual.

    @clause:nimble-escape @replaces @for:turn
    Scenario: Nimble Escape lets it Disengage or Hide as a bonus action
      Given the character has Nimble Escape
      And the turn includes disengage or hide
      And the turn includes no bonus action spell
      And the turn includes no bonus action cantrip
      And the turn includes no off-hand attack
      And the turn includes no other bonus action
      And the turn includes no potion
      Then "turn.action.disengage" and "turn.action.hide" are set aside
      And each disengage costs a bonus action
      And each hide costs a bonus action
      And an action may pay for a bonus action

    @clause:nimble-escape-hide @replaces @for:hide
    Scenario: Nimble Escape lets it Hide as a bonus action
      Given the character has Nimble Escape
      Then the verdict says: with Nimble Escape, a bonus action will do instead of the action

    Scenario Outline: A goblin slips away
      Given the character has Nimble Escape
      And the turn includes <deeds>
      When I take a turn
      Then it is <allowed>
      And "nimble-escape" <applies>

      Examples:
        | deeds                                     | allowed     | applies        |
        | an attack and disengage                   | allowed     | applies        |
        | an attack and hide                        | allowed     | applies        |
        | disengage and hide                        | allowed     | applies        |
        | an attack and disengage and hide          | not allowed | applies        |
        | an attack and an off-hand attack and hide | not allowed | does not apply |
        | a bonus action spell and hide             | allowed     | does not apply |
        | a bonus action cantrip and hide           | allowed     | does not apply |
        | other bonus action and hide               | allowed     | does not apply |
        | an attack                                 | allowed     | does not apply |
        | an attack and a potion and hide           | not allowed | does not apply |

    Scenario: Others must spend the action
      Given the turn includes an attack and disengage
      When I take a turn
      Then it is not allowed

    Scenario Outline: A goblin ducks out of sight
      Given darkness
      And <situation>
      When I hide
      Then "nimble-escape-hide" <applies>

      Examples:
        | situation                       | applies        |
        | the character has Nimble Escape | applies        |
        | the character is a Commoner     | does not apply |

  @entry:air-elemental,fire-elemental,water-elemental,invisible-stalker
  Rule: Some elementals flow into spaces and through gaps

    @clause:elemental-form @replaces @for:move
    Scenario: Its elemental form fits a gap of 1 inch, and can stop in an enemy's space
      Given the character is an Air Elemental, Fire Elemental, Water Elemental or Invisible Stalker
      Then "move.narrow", "space.blocked" and "space.ending" are set aside

    @clause:elemental-through @replaces @for:move
    Scenario: Its elemental form can enter an enemy's space
      Given "elemental-form" applies
      And the move goes through the creature's space
      Then it can move through

    Scenario Outline: A gust through a guard
      Given the character is <creature>
      And the move goes through the creature's space
      When I move
      Then it <can> move through

      Examples:
        | creature             | can    |
        | an Air Elemental     | can    |
        | a Fire Elemental     | can    |
        | a Water Elemental    | can    |
        | an Invisible Stalker | can    |
        | an Earth Elemental   | cannot |

    Scenario: A gust through a keyhole
      Given the character is an Air Elemental
      And the gap is sized for a creature one size smaller
      When I move
      Then the cost of each foot is 1
      And "elemental-through" does not apply

  @entry:lion,saber-toothed-tiger
  Rule: Running Leap sets a long jump

    @clause:running-leap @replaces @for:jump
    Scenario: Running Leap gives a long jump of 25 feet
      Given the character is a Lion or Saber-Toothed Tiger
      And a long jump
      And the jump has a run-up of 10 feet
      Then the running jump is 25
      And "jump.long" and "jump.how" are set aside

    Scenario Outline: A big cat springs
      Given the character is a <creature>
      And the Strength score is 17
      And <jump>
      When I jump
      Then the jump distance is <feet>

      Examples:
        | creature            | jump                   | feet |
        | Lion                | a long jump            | 25   |
        | Saber-Toothed Tiger | a long jump            | 25   |
        | Lion                | a high jump            | 6    |
        | Lion                | the jump has no run-up | 8    |
        | Tiger               | a long jump            | 17   |

  @entry:ice-walk,spider-climb-trait,earth-glide,web-walker
  Rule: Some creatures cross ice, walls, webs or stone with ease

    @clause:ice-walk @replaces @for:move
    Scenario: Ice Walk makes ice and snow cost nothing extra
      Given the character has Ice Walk
      And the terrain is icy
      And "space.difficult" does not apply
      And "move.narrow" does not apply
      Then "terrain.cost" is set aside
      And the stretch of difficult terrain is at most 0
      And note: It needs no check to cross or climb ice.

    @clause:monster-spider-climb @replaces @for:move
    Scenario: Spider Climb needs no check to climb
      Given the character has Spider Climb (trait)
      And the character is climbing
      Then the verdict says: with Spider Climb it needs no check, even on a ceiling

    @clause:earth-glide @replaces @for:move
    Scenario: Earth Glide lets it burrow through stone
      Given the character has Earth Glide
      Then note: The earth or stone must be nonmagical and unworked. It uses its burrowing speed.

    @clause:web-walker @replaces @for:move
    Scenario: Web Walker ignores webs
      Given the character has Web Walker
      And difficult terrain
      Then the verdict says: if the terrain is webs, Web Walker pays nothing extra for it

    Scenario Outline: A dragon on a glacier
      Given 20 feet to cover
      And <situation>
      When I move
      Then the cost of the move is <cost>

      Examples:
        | situation                                                                                 | cost |
        | the character has Ice Walk and the terrain is icy and difficult terrain                   | 20   |
        | the character has Ice Walk and the terrain is icy and 10 feet of it are difficult terrain | 20   |
        | the character has Ice Walk and difficult terrain                                          | 40   |
        | the terrain is icy and difficult terrain                                                  | 40   |

    Scenario Outline: Ice Walk does not help with other obstacles
      Given the character has Ice Walk
      And the terrain is icy
      And <situation>
      When I move
      Then "ice-walk" <applies>

      Examples:
        | situation                                                           | applies        |
        | the move goes through the creature's space and the creature is Huge | does not apply |
        | difficult terrain                                                   | applies        |
        | the gap is sized for a creature one size smaller                    | does not apply |

    Scenario Outline: Up the wall
      Given <situation>
      When I move
      Then "monster-spider-climb" <applies>

      Examples:
        | situation                                                     | applies        |
        | the character is a Giant Spider and the character is climbing | applies        |
        | the character is a Giant Spider                               | does not apply |
        | the character is an Ape and the character is climbing         | does not apply |

    Scenario Outline: Into the rock
      Given <situation>
      When I move
      Then "earth-glide" <applies>

      Examples:
        | situation                 | applies        |
        | the character is a Xorn   | applies        |
        | the character is a Badger | does not apply |

    Scenario Outline: Across the web
      Given <situation>
      When I move
      Then "web-walker" <applies>

      Examples:
        | situation                                             | applies        |
        | the character is a Giant Spider and difficult terrain | applies        |
        | the character is a Giant Spider                       | does not apply |
        | difficult terrain                                     | does not apply |

  @entry:standing-leap-trait
  Rule: Standing Leap sets how far a creature jumps

    @clause:standing-leap @replaces @for:jump
    Scenario: Standing Leap needs no run-up
      Given the character has Standing Leap (trait)
      Then "jump.long", "jump.high", "jump.high-score", "jump.standing", "jump.run-up" and "jump.how" are set aside

    @clause:leaps-long @for:jump @group:set-leaps
    Scenario Outline: Standing Leap gives a long jump of <feet> feet
      Given the character is <creature>
      And a long jump
      Then the running jump is <feet>

      Examples:
        | feet | creature                   |
        | 10   | a Frog                     |
        | 20   | a Giant Frog or Giant Toad |

    @clause:leaps-high @for:jump @group:set-leaps
    Scenario Outline: Standing Leap gives a high jump of <feet> feet
      Given the character is <creature>
      And a high jump
      Then the running jump is <feet>

      Examples:
        | feet | creature                   |
        | 5    | a Frog                     |
        | 10   | a Giant Frog or Giant Toad |

    @clause:standing-leap-how @replaces @for:jump
    Scenario: Standing Leap goes as far as the stat block says
      Given the character has Standing Leap (trait)
      And "set-leaps" does not apply
      Then "jump.short" is set aside
      And the verdict says: with Standing Leap it needs no run-up, and its stat block gives the distance

    Scenario Outline: A hop from a standstill
      Given the character is a <creature>
      And a <kind> jump
      And the jump has no run-up
      When I jump
      Then the jump distance is <feet>
      And "standing-leap-how" does not apply

      Examples:
        | creature   | kind | feet |
        | Frog       | long | 10   |
        | Frog       | high | 5    |
        | Giant Frog | long | 20   |
        | Giant Frog | high | 10   |
        | Giant Toad | long | 20   |
        | Giant Toad | high | 10   |

    Scenario Outline: Others jump by their Strength
      Given the Strength score is 8
      And a <kind> jump
      When I jump
      Then the jump distance is <feet>
      And "standing-leap-how" does not apply

      Examples:
        | kind | feet |
        | long | 8    |
        | high | 2    |

    Scenario: Some other leaper
      Given the character has Standing Leap (trait)
      When I jump
      Then the verdict includes "its stat block gives the distance"

    Scenario: A gap is left to the stat block
      Given the character has Standing Leap (trait)
      And the Strength score is 8
      And 15 feet to cover
      When I jump
      Then it is allowed

  @entry:hold-breath-trait
  Rule: Some creatures hold their breath for long

    @clause:long-breaths @for:breath
    Scenario Outline: This creature can hold its breath for <minutes> minutes
      Given the character is <creature>
      Then the minutes of breath are <minutes>
      And "breath.minutes", "breath.least" and "breath.how" are set aside

      Examples:
        | minutes | creature                                                           |
        | 10      | a Hippopotamus                                                     |
        | 30      | a Killer Whale                                                     |
        | 60      | a Crocodile, Giant Crocodile, Giant Octopus, Hydra or Plesiosaurus |

    @clause:long-breath-how @replaces @for:breath
    Scenario: Hold Breath lasts as long as the stat block says
      Given the character has Hold Breath (trait)
      And "long-breaths" does not apply
      Then "breath.minutes", "breath.least" and "breath.how" are set aside
      And the verdict says: with Hold Breath, its stat block says how long its breath lasts

    Scenario Outline: One long breath
      Given the character is <creature>
      And the Constitution modifier is 1
      When I hold my breath
      Then the minutes of breath are <minutes>
      And "long-breath-how" does not apply

      Examples:
        | creature          | minutes |
        | a Hippopotamus    | 10      |
        | a Killer Whale    | 30      |
        | a Crocodile       | 60      |
        | a Giant Crocodile | 60      |
        | a Giant Octopus   | 60      |
        | a Hydra           | 60      |
        | a Plesiosaurus    | 60      |
        | a Wolf            | 2       |

    Scenario: Some other diver
      Given the character has Hold Breath (trait)
      When I hold my breath
      Then the verdict includes "its stat block says how long"
      And "breath.how" is set aside
