@for:turn
Feature: Drawing and loading
  Source: Combat I > Move Actions

  Rule: Drawing a Weapon
    Source: Combat I > Draw or Sheathe a Weapon; Ready or Loose a Shield
    Also called: sheathing a weapon, draw, sheathe, switching weapons, readying a shield, loosing a shield
    In brief: Drawing is a move action, or free with a regular move at BAB +1. Sheathing is a move action that provokes.
    Dropping is free.

    - Drawing a weapon is a move action that does not provoke. The same goes for a wand or the like within easy reach.
      One that is in a pack is a stored item.
    - With a base attack bonus of +1 or more, you may draw as a free action during a regular move. We read that as
      leaving out a charge, though the Quick Draw feat puts it more loosely, as a part of movement.
    - With Two-Weapon Fighting one action draws a pair of weapons, each light or one-handed.
    - Drawing a hidden weapon is a standard action. Drawing ammunition or shuriken is free.
    - Sheathing is a move action that provokes.
    - Strapping on a shield, or unstrapping and dropping it, is a move action that does not provoke. It too can be
      combined with a regular move. Dropping a shield that you only carry is free.

    @clause:draw.count
    Scenario: Each weapon or shield is handled separately
      Given the turn includes drawing a weapon, readying a shield or loosing a shield
      Then the draws to pay for go up by drawing a weapon plus readying a shield plus loosing a shield

    @clause:draw.two
    Scenario: Two-Weapon Fighting draws two weapons as one
      Given the character has Two-Weapon Fighting
      And drawing a weapon is at least 2
      And the character does not have Quick Draw
      Then the draws to pay for -1

    @clause:draw.quick
    Scenario: Quick Draw makes drawing a free action
      Given the character has Quick Draw
      And the turn includes drawing a weapon
      Then the draws to pay for go down by drawing a weapon
      And each drawing a weapon costs a free action

    @clause:draw.untrained
    Scenario: A base attack bonus of +0 cannot draw on the move
      Given the base attack bonus is given
      And the base attack bonus is 0
      Then "draw.moving" is set aside

    @clause:draw.moving
    Scenario: Drawing is free during a regular move
      Given the draws to pay for are at least 1
      And the turn includes moving or closing in
      Then the handling goes down by the lower of the draws to pay for and the movement
      And the free actions needed +1
      And the verdict says: with a base attack bonus of +1 or more, drawing is free during the move

    @clause:draw.charging @reading
    Scenario: A charge is not a regular move
      Given the turn includes making a charge
      And the turn includes drawing a weapon
      And the character does not have Quick Draw
      Then it is not allowed: as we read it, a weapon is drawn for free only during a regular move, and not a charge

    @clause:draw.cost
    Scenario: Drawing a weapon or handling a shield takes time
      Given the draws to pay for are at least 1
      Then the handling goes up by the draws to pay for

    @clause:draw.paid
    Scenario: What is not free takes a move action
      Given the handling is at least 1
      Then each handling costs a move action

    @clause:draw.nothing-else
    Scenario: Nothing else that takes an action can be done during a move
      Given it is all to be done during the move
      And the standard actions needed plus the move actions needed is at least 2
      And the free actions needed are 0
      And the turn does not include making an overrun
      And the character does not have Spring Attack
      And the character does not have Shot on the Run
      Then it is not allowed: only a weapon or a shield can be readied during a move, with a base attack bonus of +1

    @clause:draw.hidden
    Scenario: Drawing a hidden weapon is a standard action
      Given the turn includes drawing a hidden weapon
      And the character does not have Quick Draw
      Then each drawing a hidden weapon costs a standard action

    @clause:draw.hidden-quick
    Scenario: Quick Draw draws a hidden weapon as a move action
      Given the turn includes drawing a hidden weapon
      And the character has Quick Draw
      Then each drawing a hidden weapon costs a move action

    Scenario Outline: What it takes to arm yourself
      Given the character has <feat>
      And the turn includes <deeds>
      When I take my turn
      Then the standard actions needed are <standard>
      And the move actions needed are <move>
      And the free actions needed are <free>

      Examples:
        | feat                | deeds                                          | standard | move | free |
        | Dodge               | drawing a weapon                               | 0        | 1    | 0    |
        | Dodge               | readying a shield                              | 0        | 1    | 0    |
        | Dodge               | loosing a shield                               | 0        | 1    | 0    |
        | Dodge               | drawing a weapon and drawing a weapon          | 0        | 2    | 0    |
        | Dodge               | drawing a weapon and moving                    | 0        | 1    | 1    |
        | Dodge               | readying a shield and closing in               | 0        | 1    | 1    |
        | Dodge               | drawing a weapon, readying a shield and moving | 0        | 2    | 1    |
        | Dodge               | drawing a hidden weapon                        | 1        | 0    | 0    |
        | Two-Weapon Fighting | drawing a weapon                               | 0        | 1    | 0    |
        | Two-Weapon Fighting | drawing a weapon and drawing a weapon          | 0        | 1    | 0    |
        | Quick Draw          | drawing a weapon                               | 0        | 0    | 1    |
        | Quick Draw          | readying a shield                              | 0        | 1    | 0    |
        | Quick Draw          | drawing a hidden weapon                        | 0        | 1    | 0    |

    Scenario: Quick Draw, with nothing to draw
      Given the character has Quick Draw
      When I take my turn
      Then "draw.quick" does not apply
      And "draw.hidden-quick" does not apply

    Scenario: Both feats together
      Given the character has Quick Draw and Two-Weapon Fighting
      And the turn includes drawing a weapon, drawing a weapon and readying a shield
      When I take my turn
      Then the move actions needed are 1

    Scenario Outline: Drawing on the way in
      Given the base attack bonus is <bonus>
      And the turn includes moving, drawing a weapon and attacking
      When I take my turn
      Then it is <verdict>

      Examples:
        | bonus | verdict     |
        | 0     | not allowed |
        | 1     | allowed     |

    Scenario Outline: In mid-stride
      Given it is all to be done during the move
      And the turn includes <deeds>
      And <scene>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                                  | scene                             | verdict     |
        | moving                                 | the base attack bonus is 0        | allowed     |
        | moving and drawing a weapon            | the base attack bonus is 0        | not allowed |
        | moving, drawing a weapon and attacking | the base attack bonus is 1        | allowed     |
        | moving and sheathing a weapon          | the base attack bonus is 1        | not allowed |
        | moving and making an overrun           | the base attack bonus is 1        | allowed     |
        | moving and attacking                   | the character has Spring Attack   | allowed     |
        | moving and attacking                   | the character has Shot on the Run | allowed     |

    Scenario: Can I draw a weapon as part of a move?
      Answer: Yes. With a base attack bonus of +1 or more, you draw as a free action during a regular move.

      Given the turn includes moving and drawing a weapon
      When I take my turn
      Then the move actions needed are 1
      And the verdict includes "+1 or more"

    Scenario: Can I draw a weapon during a charge?
      Answer: No, as we read it. Drawing is free only with a regular move, or with Quick Draw.

      Given the turn includes making a charge and drawing a weapon
      When I take my turn
      Then it is not allowed
      And "draw.charging" applies

    Scenario: Quick Draw works on a charge
      Given the turn includes making a charge and drawing a weapon
      And the character has Quick Draw
      When I take my turn
      Then it is allowed

  Rule: Reloading
    Source: Equipment > Weapon Descriptions; Feats > Rapid Reload
    Also called: loading a crossbow, loading a sling, reload
    In brief: Light or hand crossbow, or sling: a move action. Heavy crossbow: full-round. All provoke.

    - A light crossbow, a hand crossbow or a sling takes a move action to load.
    - A heavy crossbow takes a full-round action, and so does a new case of bolts for a repeating crossbow. Working a
      repeater's lever is free.
    - Rapid Reload makes a light or hand crossbow a free action, and a heavy one a move action. It covers only the
      one type that was chosen for it.
    - Loading provokes, with the feat or without. A bow needs no action to load.

    @clause:reload.usual
    Scenario Outline: It takes a <action> action when <loaded>
      Given the turn includes reloading
      And <loaded>
      And "reload.rapid" does not apply
      Then each reloading costs a <action> action

      Examples:
        | id    | loaded                     | action     |
        | light | a small crossbow is loaded | move       |
        | heavy | a heavy crossbow is loaded | full-round |

    @clause:reload.other
    Scenario Outline: Feat or no feat, it takes a <action> action when <loaded>
      Given the turn includes reloading
      And <loaded>
      Then each reloading costs a <action> action

      Examples:
        | id        | loaded                                    | action     |
        | sling     | a sling is loaded                         | move       |
        | repeating | a new case goes into a repeating crossbow | full-round |

    @clause:reload.rapid
    Scenario Outline: With Rapid Reload it takes a <action> action when <loaded>
      Given the turn includes reloading
      And <loaded>
      And the character has Rapid Reload
      Then each reloading costs a <action> action

      Examples:
        | id    | loaded                     | action |
        | light | a small crossbow is loaded | free   |
        | heavy | a heavy crossbow is loaded | move   |

    @clause:reload.slow
    Scenario: A weapon that is slow to load shoots once a round
      Given the turn includes making a full attack or attacking is at least 2
      And the weapon is a heavy crossbow, a light crossbow, a hand crossbow or a sling
      Then it is not allowed: loading it takes an action, so it cannot shoot twice in a round

    @clause:reload.fast-enough
    Scenario: Rapid Reload lets a light or hand crossbow make a full attack
      Given the character has Rapid Reload
      And the weapon is a light crossbow or a hand crossbow
      Then "reload.slow" is set aside

    @clause:reload.pair
    Scenario: A loaded weapon in each hand gives a shot from each
      Given the attacker fights with two weapons
      And attacking is at most 2
      Then "reload.slow" is set aside

    Scenario Outline: A hand crossbow in each hand
      Given the attacker fights with two weapons
      And the weapon is a hand crossbow
      And the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                              | verdict     |
        | attacking and attacking            | allowed     |
        | attacking, attacking and attacking | not allowed |

    Scenario Outline: Loading times
      Given the character has <feat>
      And the turn includes reloading
      And <loaded>
      When I take my turn
      Then the free actions needed are <free>
      And the move actions needed are <move>
      And the full-round actions needed are <full>

      Examples:
        | feat         | loaded                                    | free | move | full |
        | Dodge        | a small crossbow is loaded                | 0    | 1    | 0    |
        | Dodge        | a heavy crossbow is loaded                | 0    | 0    | 1    |
        | Rapid Reload | a small crossbow is loaded                | 1    | 0    | 0    |
        | Rapid Reload | a heavy crossbow is loaded                | 0    | 1    | 0    |
        | Rapid Reload | a sling is loaded                         | 0    | 1    | 0    |
        | Rapid Reload | a new case goes into a repeating crossbow | 0    | 0    | 1    |

    Scenario Outline: A loaded weapon costs nothing
      Given the character has <feat>
      And <loaded>
      When I take my turn
      Then "reload.usual" does not apply
      And "reload.other" does not apply
      And "reload.rapid" does not apply

      Examples:
        | feat         | loaded                                    |
        | Dodge        | a small crossbow is loaded                |
        | Dodge        | a heavy crossbow is loaded                |
        | Dodge        | a sling is loaded                         |
        | Dodge        | a new case goes into a repeating crossbow |
        | Rapid Reload | a small crossbow is loaded                |
        | Rapid Reload | a heavy crossbow is loaded                |

    Scenario Outline: Shooting more than once
      Given the character has <feat>
      And the weapon is a <weapon>
      And the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | feat         | weapon         | deeds                   | verdict     |
        | Dodge        | longbow        | making a full attack    | allowed     |
        | Dodge        | light crossbow | attacking               | allowed     |
        | Dodge        | light crossbow | attacking and attacking | not allowed |
        | Dodge        | hand crossbow  | making a full attack    | not allowed |
        | Rapid Reload | light crossbow | making a full attack    | allowed     |
        | Rapid Reload | hand crossbow  | making a full attack    | allowed     |
        | Rapid Reload | heavy crossbow | making a full attack    | not allowed |
        | Rapid Reload | sling          | making a full attack    | not allowed |

    Scenario: Can I load and shoot a heavy crossbow in one round?
      Answer: No. Loading a heavy crossbow is a full-round action, unless you have Rapid Reload.

      Given the weapon is a heavy crossbow
      And the turn includes reloading and attacking
      When I take my turn
      Then it is not allowed
