@for:speed,move,turn
Feature: Speed
  Source: Combat II > Movement, Position, and Distance

  Rule: Speed
    Source: Combat II > Tactical Movement; Carrying, Movement and Exploration
    Also called: base speed, land speed, movement rate, speed in armor, fast movement, half speed, how fast
    In brief: 30 feet, or 20 in medium or heavy armor. Gnomes and halflings 20, or 15. Dwarves always 20.

    Your speed is how far one move action takes you. Two move actions take you twice as far.

    - Humans, elves, half-elves and half-orcs have 30 feet. Dwarves, gnomes and halflings have 20.
    - A barbarian adds 10 feet, except in heavy armor or with a heavy load. A monk adds 10 feet for every three levels,
      but not in armor or with a medium or heavy load. Bonuses come before armor, and those of one type do not stack.
    - Medium or heavy armor, or such a load, slows 30 feet to 20, and 20 to 15. Armor and load do not add together, and
      a shield changes nothing. Neither slows a dwarf.
    - The blinded, the entangled, the exhausted and the disabled move at half speed. So does anyone in darkness who
      cannot see. With Blind-Fight, being unable to see leaves three-quarters.
    - Climbing and swimming go at a quarter of your speed. You may climb at half, for -5 on the check.

    @clause:speed.stated
    Scenario: A stated speed is the starting point
      Given the base speed is given
      Then the unhindered speed goes up by the base speed

    @clause:speed.race
    Scenario Outline: <folk> have a speed of <feet> feet
      Given the base speed is not given
      And <race>
      Then the unhindered speed +<feet>

      Examples:
        | id       | folk       | race                                           | feet |
        | tall     | Most races | the character is of a race with a human's pace | 30   |
        | dwarf    | Dwarves    | the character is a dwarf                       | 20   |
        | gnome    | Gnomes     | the character is a gnome                       | 20   |
        | halfling | Halflings  | the character is a halfling                    | 20   |

    @clause:speed.barbarian
    Scenario: A barbarian is 10 feet faster
      Source: Classes > Barbarian > Fast Movement

      Given the character has a barbarian's fast movement
      And the armor is not heavy armor
      And the load is not heavy
      Then the unhindered speed +10

    @clause:speed.monk
    Scenario: An unarmored monk gains 10 feet every three levels
      Source: Classes > Monk > Fast Movement

      Given the armor is of no category
      And the load is light
      Then the unhindered speed goes up by 10 for each full 3 in the monk level

    @clause:speed.gear
    Scenario: Medium or heavy armor or loads slow all but dwarves
      Given the armor is medium armor or the armor is heavy armor or the load is medium or the load is heavy
      And the character is not a dwarf
      And that speed does not already allow for armor
      Then gear slows the character

    @clause:speed.laden
    Scenario Outline: Armor or a load slows <base> feet to <laden>
      Given gear slows the character
      And the unhindered speed is <base>
      Then the laden speed is <laden>

      Examples:
        | base | laden |
        | 20   | 15    |
        | 30   | 20    |
        | 40   | 30    |
        | 50   | 35    |
        | 60   | 40    |
        | 70   | 50    |
        | 80   | 55    |
        | 90   | 60    |
        | 100  | 70    |

    @clause:speed.unlisted
    Scenario: The text reduces only the speeds in its table
      Given gear slows the character
      And "speed.laden" does not apply
      Then the verdict says: armor or load lowers that, but the text has no figure for this base speed

    Scenario Outline: On the table and off it
      Given the base speed is <base>
      And the character wears <armor>
      When I work out the speed
      Then "speed.unlisted" <result>

      Examples:
        | base | armor     | result         |
        | 25   | chainmail | applies        |
        | 25   | no armor  | does not apply |
        | 30   | chainmail | does not apply |

    Scenario Outline: Races and armor
      Given <race>
      And <gear>
      When I work out the speed
      Then the speed is <feet>

      Examples:
        | race                                           | gear                            | feet |
        | the character is of a race with a human's pace | the character wears chain shirt | 30   |
        | the character is of a race with a human's pace | the character wears chainmail   | 20   |
        | the character is of a race with a human's pace | the character wears full plate  | 20   |
        | the character is of a race with a human's pace | the load is medium              | 20   |
        | the character is of a race with a human's pace | the load is heavy               | 20   |
        | the character is a gnome                       | the character wears no armor    | 20   |
        | the character is a halfling                    | the character wears no armor    | 20   |
        | the character is a halfling                    | the character wears chainmail   | 15   |
        | the character has a barbarian's fast movement  | the character wears no armor    | 40   |
        | the character has a barbarian's fast movement  | the character wears chainmail   | 30   |
        | the character has a barbarian's fast movement  | the character wears full plate  | 20   |
        | the character has a barbarian's fast movement  | the load is heavy               | 20   |
        | the monk level is 2                            | the character wears no armor    | 30   |
        | the monk level is 3                            | the character wears no armor    | 40   |
        | the monk level is 9                            | the character wears no armor    | 60   |
        | the monk level is 9                            | the character wears chain shirt | 30   |
        | the monk level is 9                            | the load is medium              | 20   |

    Scenario Outline: Other speeds, in armor and out of it
      Given the base speed is <base>
      And the character wears <armor>
      When I work out the speed
      Then the speed is <feet>

      Examples:
        | base | armor     | feet |
        | 50   | chainmail | 35   |
        | 50   | no armor  | 50   |
        | 60   | chainmail | 40   |
        | 60   | no armor  | 60   |
        | 70   | chainmail | 50   |
        | 70   | no armor  | 70   |
        | 80   | chainmail | 55   |
        | 80   | no armor  | 80   |
        | 90   | chainmail | 60   |
        | 90   | no armor  | 90   |
        | 100  | chainmail | 70   |
        | 100  | no armor  | 100  |

    Scenario Outline: A stated speed replaces the race's
      Given the base speed is 40
      And the character is a <race>
      When I work out the speed
      Then the speed is 40

      Examples:
        | race     |
        | dwarf    |
        | gnome    |
        | halfling |

    Scenario: A speed that was given for the armor
      Given the base speed is 20
      And that speed already allows for armor
      And the character wears full plate
      When I work out the speed
      Then the speed is 20

    Scenario: Does armor slow a dwarf?
      Answer: No. A dwarf keeps a speed of 20 feet in any armor, and with a medium or heavy load.

      Given the character is a dwarf
      And the character wears full plate
      When I work out the speed
      Then the speed is 20

  @entry:speed,blinded,entangled,exhausted,disabled,blind-fight
  Rule: Some conditions halve speed
    Source: Conditions

    The text says to apply every condition, or the worst where effects cannot combine. It does not say which holds for
    two halvings. We apply both, which leaves a quarter.

    @clause:slow.dark @for:speed,move,turn,attack,retreat
    Scenario: Darkness hampers those who cannot see in it
      Given darkness
      And the character does not have darkvision
      And the character does not have blindsight
      Then darkness hampers the character

    @clause:slow.sightless @for:speed,move,turn,attack,retreat
    Scenario: Blindness or darkness hides the way
      Given the character is blinded or darkness hampers the character
      And the character does not have blindsight
      Then the character cannot see its way

    @clause:slow.halved
    Scenario Outline: The <state> move at half speed
      Given the character is <state>
      Then the halvings of speed +1

      Examples:
        | state     |
        | entangled |
        | exhausted |
        | disabled  |

    @clause:slow.groping
    Scenario: Those who cannot see move at half speed
      Given the character cannot see its way
      And the character does not have Blind-Fight
      Then the halvings of speed +1

    @clause:slow.compound @reading
    Scenario: Each halving of speed counts
      Given the halvings of speed are at least 2
      Then the further halvings go up by the halvings of speed minus 1

    @clause:slow.first
    Scenario: Any of them halves speed once
      Given the halvings of speed are at least 1
      Then the halvings that count are 1 plus the further halvings

    @clause:slow.total
    Scenario Outline: Speed is cut to <share>
      Given the halvings that count are <times>
      Then the slowed speed is the laden speed divided by <divisor> rounded down

      Examples:
        | times | share       | divisor |
        | 1     | a half      | 2       |
        | 2     | a quarter   | 4       |
        | 3     | an eighth   | 8       |
        | 4     | a sixteenth | 16      |

    @clause:slow.said @for:speed
    Scenario: One halving leaves half speed
      Given the halvings that count are 1
      Then the verdict says: that is half speed

    Scenario Outline: Half, and less than half
      Given the character is <state>
      When I work out the speed
      Then "slow.said" <result>

      Examples:
        | state                   | result         |
        | fatigued                | does not apply |
        | exhausted               | applies        |
        | exhausted and entangled | does not apply |

    @clause:slow.blind-fight
    Scenario: Blind-Fight leaves three-quarters of your speed
      Given the character cannot see its way
      And the character has Blind-Fight
      Then the speed is 3 times the slowed speed divided by 4 rounded down

    Scenario Outline: From a speed of 80 feet
      Given the base speed is 80
      And <scene>
      When I work out the speed
      Then the speed is <feet>

      Examples:
        | scene                                                       | feet |
        | the character is fatigued                                   | 80   |
        | the character is entangled                                  | 40   |
        | the character is exhausted                                  | 40   |
        | the character is disabled                                   | 40   |
        | the character is blinded                                    | 40   |
        | the character is blinded and entangled                      | 20   |
        | the character is blinded, entangled and exhausted           | 10   |
        | the character is blinded, entangled, exhausted and disabled | 5    |
        | darkness                                                    | 40   |
        | darkness and the character has darkvision                   | 80   |
        | darkness and the character has Blind-Fight                  | 60   |
        | the character has Blind-Fight                               | 80   |
        | the character is blinded and the character has blindsight   | 80   |

    Scenario: One halving has nothing to combine with
      Given the character is entangled
      When I work out the speed
      Then "slow.compound" does not apply

    Scenario: A sixteenth of a great speed
      Given the base speed is 240
      And the character is blinded, entangled, exhausted and disabled
      When I work out the speed
      Then the speed is 15

    Scenario: Blindsight needs no light
      Given darkness
      And the character has blindsight
      When I work out the speed
      Then no darkness hampers the character

  @entry:speed,crawling
  @for:move,turn
  Rule: How far a move goes
    Source: Combat II > Tactical Movement

    Distances are in whole squares of 5 feet.

    @clause:far.moves
    Scenario: Each move action covers your speed
      Given "run.multiple" does not apply
      And "dash.full" does not apply
      And "dash.short" does not apply
      Then the multiple of speed goes up by moving plus closing in plus climbing along plus swimming along, at least 1

    @clause:far.feet
    Scenario: Movement is spent square by square
      Given the turn does not include crawling along
      And the move crosses nobody
      Then the farthest it can go is 5 for each full stride in the movement to spend

    @clause:far.budget
    Scenario: The action sets how much movement there is
      Then the movement to spend is the speed times the multiple of speed
      And the stride is 5 times the cost of a square

    @clause:far.crawl
    Scenario: A crawl covers 5 feet
      Given the turn includes crawling along
      Then the farthest it can go is 5 times crawling along

    @clause:far.too-far
    Scenario: A move cannot cost more than the round allows
      Given the cost of the move is more than the speed times the higher of the multiple of speed and 2
      Then it is not allowed: that costs {the cost of the move} feet, too much for a speed of {the speed} feet

    @clause:far.minimum
    Scenario: A full-round action always moves you 5 feet
      Source: Combat II > Special Movement Rules > Minimum Movement

      Given the distance to cover plus the further distance to cover is 5
      And the number of diagonal squares is 0
      And the cost of the move is more than twice the speed
      Then "far.too-far" is set aside
      And the verdict says: those 5 feet take a full-round action, and provoke

    Scenario Outline: Through rubble and a narrow gap, with a speed of 5 feet
      Given the base speed is 5
      And the ground is difficult terrain
      And the character is squeezing
      And <feet> feet to cover
      When I move
      Then it is <verdict>

      Examples:
        | feet | verdict     |
        | 5    | allowed     |
        | 10   | not allowed |

    Scenario Outline: Five feet of rubble and a narrow gap cost 20
      Given the base speed is <speed>
      And the ground is difficult terrain
      And the character is squeezing
      And 5 feet to cover
      And the number of diagonal squares is <diagonals>
      When I move
      Then "far.minimum" <result>

      Examples:
        | speed | diagonals | result                          |
        | 9     | 0         | says "take a full-round action" |
        | 10    | 0         | does not apply                  |
        | 9     | 1         | does not apply                  |

    @clause:far.one-action
    Scenario: A single action covers no more than your speed
      Given the character is limited to a single action
      And the cost of the move is more than the speed
      Then it is not allowed: a single action covers only your speed, {the speed} feet

    @clause:far.crawl-limit
    Scenario: A crawl goes no farther
      Given the turn includes crawling along
      And the distance to cover is more than the farthest it can go
      Then it is not allowed: a crawl covers only 5 feet for each move action

    Scenario Outline: Ground covered with a speed of 40 feet
      Given the base speed is 40
      And the turn includes <deeds>
      When I move
      Then the farthest it can go is <feet>

      Examples:
        | deeds                             | feet |
        | speaking                          | 40   |
        | moving                            | 40   |
        | moving and closing in             | 80   |
        | climbing along                    | 10   |
        | climbing along and swimming along | 20   |
        | swimming along                    | 10   |
        | crawling along                    | 5    |
        | crawling along and crawling along | 10   |

    Scenario: Passing someone is no matter of distance
      Given the move goes diagonally past the creature
      When I move
      Then "far.feet" does not apply

    Scenario Outline: Too far for a speed of 30 feet
      Given the turn includes <deed>
      And the character is <state>
      And <feet> feet to cover
      When I take my turn
      Then it is <verdict>

      Examples:
        | deed             | state     | feet | verdict     |
        | moving           | shaken    | 65   | not allowed |
        | running flat out | shaken    | 120  | allowed     |
        | running flat out | shaken    | 125  | not allowed |
        | making a charge  | staggered | 30   | allowed     |
        | making a charge  | staggered | 35   | not allowed |
        | crawling along   | prone     | 5    | allowed     |
        | crawling along   | prone     | 10   | not allowed |
