@for:turn
Feature: A turn
  Source: Combat > Your Turn

  A turn holds one action, and movement up to the character's speed, which may be split around it.

  Rule: One action, one bonus action and one reaction
    None of them can stand in for another. There is a bonus action only when some feature or spell offers one.

    @clause:turn.has-action @group:turn.actions
    Scenario: A turn has one action
      Then the turn has 1 action

    @clause:turn.has-bonus @group:turn.actions
    Scenario: At most one bonus action
      Source: Combat > Bonus Actions
      Given the bonus actions needed are at least 1
      Then the turn has 1 bonus action
      And note: Only a feature or a spell that says so can use it.

    @clause:turn.has-reaction @group:turn.actions
    Scenario: One reaction until the next turn starts
      Source: Combat > Reactions
      Given the reactions needed are at least 1
      Then the turn has 1 reaction

    @clause:turn.pay
    Scenario: Everything must fit
      Then every action must be paid for

    Scenario Outline: What fits
      When I ask "turn --do <deeds>"
      Then it is <allowed>

      Examples:
        | deeds                      | allowed     |
        | move,attack,bonus,reaction | allowed     |
        | attack,attack              | not allowed |
        | bonus,bonus                | not allowed |
        | reaction,reaction          | not allowed |

    Scenario: What is not used is not mentioned
      When I take a turn
      Then "turn.has-bonus" does not apply
      And "turn.has-reaction" does not apply
      And "turn.has-interaction" does not apply
      And "turn.costs" does not apply

  @group:turn.costs
  Rule: What each deed costs
    Source: Combat > Actions in Combat

    A grapple or a shove takes the place of an attack.

    @clause:turn.strike
    Scenario Outline: <deed>: an action
      Given the turn includes <deed>
      Then each <deed> costs an action

      Examples:
        | deed    |
        | attack  |
        | grapple |
        | shove   |

    @clause:turn.action
    Scenario Outline: <deed>: the action
      Given the turn includes <deed>
      Then each <deed> costs an action

      Examples:
        | deed           |
        | action spell   |
        | action cantrip |
        | dash           |
        | disengage      |
        | dodge          |
        | escape         |
        | help           |
        | hide           |
        | ready          |
        | search         |
        | object use     |
        | other action   |

    @clause:turn.bonus
    Scenario Outline: <deed>: the bonus action
      Source: Combat > Bonus Actions
      Given the turn includes <deed>
      Then each <deed> costs a bonus action

      Examples:
        | deed                 |
        | bonus action spell   |
        | bonus action cantrip |
        | off-hand attack      |
        | other bonus action   |

    @clause:turn.reaction
    Scenario Outline: <deed>: the reaction
      Source: Combat > Reactions
      Given the turn includes <deed>
      Then each <deed> costs a reaction

      Examples:
        | deed           |
        | reaction spell |
        | other reaction |

    Scenario Outline: Adding up a list of deeds
      When I ask "turn --do <deeds>"
      Then the <slots> needed are <number>

      Examples:
        | deeds                                   | slots         | number |
        | attack,grapple,shove                    | actions       | 3      |
        | spell,cantrip,dash,disengage,dodge      | actions       | 5      |
        | escape,help,hide,ready,search           | actions       | 5      |
        | use-object,action                       | actions       | 2      |
        | bonus-spell,bonus-cantrip,offhand,bonus | bonus actions | 4      |
        | reaction-spell,reaction                 | reactions     | 2      |

  Rule: Drinking a potion is an action
    Source: Equipment > Potion of Healing

    @clause:turn.potion @group:turn.costs
    Scenario: A potion takes the action
      Given the turn includes a potion
      Then each potion costs an action

    Scenario Outline: A drink and something else
      When I ask "turn --do potion,<deed>"
      Then it is <allowed>

      Examples:
        | deed   | allowed     |
        | attack | not allowed |
        | bonus  | allowed     |

  Rule: Handling one object is free
    Source: Combat > Other Activity on Your Turn

    A second one takes the action.

    @clause:turn.has-interaction
    Scenario: One object can be handled for free
      Given the free interactions needed are at least 1
      Then the turn has 1 free interaction
      And an action may pay for a free interaction

    @clause:turn.interaction @group:turn.costs
    Scenario Outline: <deed>: handling an object
      Given the turn includes <deed>
      Then each <deed> costs a free interaction

      Examples:
        | deed              |
        | weapon draw       |
        | other interaction |

    @clause:turn.no-interaction
    Scenario: Handling an object is part of a move or an action
      Given the character is incapacitated
      And the character cannot move
      Then "turn.has-interaction" is set aside

    Scenario Outline: Doors and swords
      When I ask "turn --do <deeds>"
      Then it is <allowed>

      Examples:
        | deeds                               | allowed     |
        | draw,attack                         | allowed     |
        | draw,open-door                      | allowed     |
        | draw,open-door,dodge                | not allowed |
        | open-door --condition grappled      | allowed     |
        | open-door --condition incapacitated | allowed     |
        | open-door --condition paralyzed     | not allowed |

  Rule: Moving takes no action, but it takes some speed
    Source: Combat > Movement and Position

    Standing up and mounting each use half of it. This book does not add up the feet.

    @clause:turn.move
    Scenario: Movement is apart from the action
      Given the turn includes a move, standing up or mounting
      Then note: All of it together must fit in the character's speed. Standing up or mounting uses half.

    @clause:turn.stuck
    Scenario: No speed, no movement
      Given "turn.move" applies
      And the character cannot move
      Then it is not allowed: the character cannot move

    Scenario Outline: Held fast
      Given the character is grappled
      When I ask "turn --do <deed>"
      Then it is <allowed>

      Examples:
        | deed   | allowed     |
        | move   | not allowed |
        | stand  | not allowed |
        | mount  | not allowed |
        | attack | allowed     |

  Rule: A second weapon follows the first
    Source: Combat > Making an Attack > Two-Weapon Fighting

    Both weapons must be light.

    @clause:turn.offhand
    Scenario: An off-hand attack needs the Attack action
      Given the turn includes an off-hand attack
      But the turn includes no attack
      Then it is not allowed: an off-hand attack needs the Attack action and an attack with another light weapon

    Scenario Outline: Two daggers
      When I ask "turn --do <deeds>"
      Then it is <allowed>

      Examples:
        | deeds          | allowed     |
        | attack,offhand | allowed     |
        | dash,offhand   | not allowed |
        | dash           | allowed     |

  Rule: A bonus action spell leaves room only for an action cantrip
    Source: Spellcasting > Casting Time > Bonus Action

    That holds even if the bonus action spell is itself a cantrip. With no bonus action spell there is no limit.

    @clause:turn.spells
    Scenario: The limit on spells in a turn
      Given the turn includes a bonus action spell or a bonus action cantrip
      And the turn includes an action spell or a reaction spell
      Then it is not allowed: beside a bonus action spell, the only other spell can be a cantrip that takes an action

    Scenario Outline: Two spells in a turn
      When I ask "turn --do <deeds>"
      Then it is <allowed>

      Examples:
        | deeds                           | allowed     |
        | bonus-spell,cantrip             | allowed     |
        | bonus-spell,spell               | not allowed |
        | bonus-cantrip,spell             | not allowed |
        | bonus-spell,reaction-spell      | not allowed |
        | spell,reaction-spell            | allowed     |
        | spell,spell --feat action-surge | allowed     |

  Rule: Extra Attack fits two attacks in one action
    Source: Classes > Fighter > Extra Attack

    This book does not know of the third and fourth attacks that a fighter gains later.

    @clause:extra-attack.count
    Scenario: Attacks, grapples and shoves are counted together
      Given the character has Extra Attack
      Then the number of strikes is attacks plus grapples plus shoves

    @clause:extra-attack.cost
    Scenario: Two strikes to an Attack action
      Given the number of strikes is at least 1
      Then the actions needed go up by half the number of strikes rounded up
      And "turn.strike" is set aside

    @clause:extra-attack.needed
    Scenario: A second attack needs a feature
      Given the character does not have Extra Attack
      And attacks plus grapples plus shoves is more than 1
      Then note: The Attack action makes one. Add --feat extra-attack if the character has that.

    Scenario Outline: One attack, or two
      When I ask "turn --do <deeds>"
      Then it is <allowed>
      And "extra-attack.needed" <applies>

      Examples:
        | deeds                             | allowed     | applies        |
        | attack                            | allowed     | does not apply |
        | attack,attack                     | not allowed | applies        |
        | attack,attack --feat extra-attack | allowed     | does not apply |

    Scenario Outline: A fifth-level fighter
      Given the character has Extra Attack
      When I ask "turn --do <deeds>"
      Then the actions needed are <actions>
      And "extra-attack.cost" <applies>

      Examples:
        | deeds                | actions | applies        |
        | dash                 | 1       | does not apply |
        | attack               | 1       | applies        |
        | shove,attack         | 1       | applies        |
        | shove,grapple,attack | 2       | applies        |

  Rule: Action Surge gives a second action
    Source: Classes > Fighter > Action Surge

    It gives no second bonus action.

    @clause:action-surge.action @group:turn.actions
    Scenario: Action Surge adds an action
      Given the character has Action Surge
      Then the turn has 1 action

    Scenario Outline: A fighter surges
      Given the character has Action Surge
      When I ask "turn --do <deeds>"
      Then it is <allowed>

      Examples:
        | deeds             | allowed     |
        | attack,dash       | allowed     |
        | attack,dash,dodge | not allowed |
        | bonus,bonus       | not allowed |
