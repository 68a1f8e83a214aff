Feature: Opposed checks
  Source: Combat II > Special Attacks

  Rule: Special Attacks
    Also called: combat maneuvers, maneuvers, manoeuvres, opposed checks, opposed rolls

    - A grapple, a trip or a disarm takes the place of one melee attack, even on a charge or as an attack of
      opportunity. We read a sunder as doing so too.
    - A bull rush, an overrun, a feint and aid another each take a standard action. A bull rush can also end a charge.
    - A feint provokes no attack of opportunity, and aid another provokes only if the deed that it helps would. The rest
      provoke, unless a feat or a tripping weapon prevents it.
    - A trip, a bull rush and an overrun are Strength checks, and cannot be tried on a foe two or more sizes larger. A
      disarm and a sunder are opposed attack rolls.

    Scenario: Can I trip, disarm or grapple without the feat?
      Answer: Yes. Anyone can try a special attack. The Improved feats only make it safer and likelier to work.

      Given the attacker does not have Improved Trip
      When I trip
      Then it is allowed

  @entry:special-attacks
  Rule: The higher total wins
    A total is the final result, with every modifier added.

    @clause:opposed.margin
    Scenario: The two totals are compared
      Given the attacker's total is given
      And the defender's total is given
      Then the winning margin is the attacker's total minus the defender's total

    @clause:opposed.higher
    Scenario: The attacker's total is the higher
      Given the winning margin is at least 1
      Then the attacker wins the opposed check

    @clause:opposed.lower
    Scenario: The defender's total is the higher
      Given the winning margin is less than 0
      Then the attacker loses the opposed check

    @clause:opposed.level
    Scenario: The totals are the same
      Given the attacker's total is given
      And the defender's total is given
      And the winning margin is 0
      Then the opposed check is a tie

    @clause:opposed.success @for:grapple,escape,trip,disarm,shove,overrun,sunder,feint
    Scenario: Winning the opposed check is a success
      Given the attacker wins the opposed check
      Then the roll succeeds

    @clause:opposed.failure @for:grapple,escape,trip,disarm,shove,overrun,sunder,feint
    Scenario: Losing the opposed check is a failure
      Given the attacker loses the opposed check
      Then the roll fails
      And "opposed.success" is set aside

    @clause:opposed.unrolled
    Scenario: Nobody has rolled yet
      Given the attacker does not win the opposed check
      And the attacker does not lose the opposed check
      And the opposed check is not a tie
      Then the dice are still to be rolled

    Scenario Outline: Against a total of 15
      Given the attacker's total is <total> and the defender's total is 15
      When I trip
      Then <outcome>
      And "trip.how" does not apply

      Examples:
        | total | outcome                            |
        | 16    | the roll succeeds                  |
        | 15    | whether it succeeds is not settled |
        | 14    | the roll fails                     |

    Scenario: A win counts for nothing once the attempt is spoiled
      Given the attacker wins the opposed check and the defender's attack of opportunity dealt damage
      When I disarm
      Then the roll fails
      And "opposed.success" is set aside by "opposed.failure"

    Scenario Outline: One total settles nothing
      Given the <side>'s total is 15
      When I bull rush
      Then whether it succeeds is not settled
      And "bull-rush.how" applies

      Examples:
        | side     |
        | attacker |
        | defender |

  @entry:special-attacks,bull-rush,disarm,sunder,feint
  Rule: A tie goes to the defender

    @clause:opposed.tie @for:disarm,shove,sunder,feint
    Scenario: You must beat the defender, so a tie fails
      Given the opposed check is a tie
      Then the attacker loses the opposed check
      And the verdict says: A tie goes to the defender

    Scenario Outline: Level totals
      Given the attacker's total is <total> and the defender's total is 12
      When I <deed>
      Then the roll <fares>

      Examples:
        | deed      | total | fares    |
        | bull rush | 12    | fails    |
        | disarm    | 12    | fails    |
        | sunder    | 12    | fails    |
        | feint     | 12    | fails    |
        | feint     | 13    | succeeds |

  @entry:trip,overrun
  Rule: A tie on a trip or an overrun

    @clause:opposed.open-tie @for:trip,overrun
    Scenario: The combat rules do not break this tie
      Given the opposed check is a tie
      Then the verdict says: The combat rules give no tiebreak here. In a grapple, the higher modifier wins a tie

    Scenario: Level totals on an overrun
      Given the opposed check is a tie
      When I overrun
      Then the verdict includes "no tiebreak"

    Scenario: No tie on an overrun
      When I overrun
      Then "opposed.open-tie" does not apply

  @entry:special-attacks
  Rule: Size
    Each step of size is worth 4. A Strength check or a grapple check counts steps from Medium. Opposed attack rolls
    count the steps between the two sides.

    @clause:steps.attacker
    Scenario Outline: A <size> attacker is <steps> from Medium
      Given the attacker is <size>
      Then the attacker's steps above Medium <steps>

      Examples:
        | size       | steps |
        | Fine       | -4    |
        | Diminutive | -3    |
        | Tiny       | -2    |
        | Small      | -1    |
        | Large      | +1    |
        | Huge       | +2    |
        | Gargantuan | +3    |
        | Colossal   | +4    |

    @clause:steps.target
    Scenario Outline: A <size> defender is <steps> from Medium
      Given the target is <size>
      Then the defender's steps above Medium <steps>

      Examples:
        | size       | steps |
        | Fine       | -4    |
        | Diminutive | -3    |
        | Tiny       | -2    |
        | Small      | -1    |
        | Large      | +1    |
        | Huge       | +2    |
        | Gargantuan | +3    |
        | Colossal   | +4    |

    @clause:steps.gap
    Scenario: The two sizes are compared
      Then the defender's lead in size is the defender's steps above Medium minus the attacker's steps above Medium

    @clause:opposed.own-size @for:grapple,escape,trip,shove,overrun
    Scenario: Each step of size from Medium is worth 4
      Then the modifier goes up by 4 times the attacker's steps above Medium

    @clause:opposed.their-size @for:grapple,escape,trip,shove,overrun
    Scenario: Each step of the defender's size from Medium is worth 4
      Then the defender's modifier goes up by 4 times the defender's steps above Medium

    Scenario Outline: Two wrestlers of one size
      Given the attacker is <size> and the target is <size>
      When I grapple
      Then the modifier is <bonus>
      And the defender's modifier is <bonus>

      Examples:
        | size       | bonus |
        | Fine       | -16   |
        | Diminutive | -12   |
        | Tiny       | -8    |
        | Small      | -4    |
        | Medium     | 0     |
        | Large      | +4    |
        | Huge       | +8    |
        | Gargantuan | +12   |
        | Colossal   | +16   |

    Scenario: A monster's size has to be given
      Given the defender is a monster
      When I trip
      Then the answer depends on the target's size

  @entry:trip,bull-rush,overrun
  Rule: Opposed Strength checks
    A dwarf who stands firmly on the ground has +4 against a trip or a bull rush, but not when climbing, flying or
    riding. The text does not say whether that adds to the +4 for being unusually stable. We count it once.

    @clause:opposed.too-big @for:trip,shove,overrun
    Scenario: The defender may be one size larger at most
      Given the defender's lead in size is at least 2
      Then it is not allowed: the defender is more than one size larger

    @clause:opposed.stable @for:trip,shove,overrun
    Scenario: More than two legs, or other stability, gives the defender +4
      Given the defender is unusually stable
      Then the defender's modifier +4

    @clause:opposed.dwarf @for:trip,shove
    Scenario: A dwarf on the ground resists at +4
      Source: Races > Dwarves

      Given the defender is a dwarf
      And the defender is on foot
      And the defender is not unusually stable
      Then the defender's modifier +4

    @clause:opposed.score
    Scenario: The Strength score gives its modifier
      Source: Basics > Ability Modifiers

      Given the Strength modifier is not given
      Then the usual Strength modifier is half the Strength score rounded down minus 5

    @clause:opposed.strength @for:trip,shove,overrun
    Scenario: The check adds the Strength modifier
      Then the bonus in all is the usual Strength modifier plus the modifier

    Scenario Outline: How big a foe can be moved
      Given the attacker is <own> and the target is <other>
      When I <deed>
      Then it is <allowed>

      Examples:
        | deed      | own    | other  | allowed     |
        | trip      | Small  | Medium | allowed     |
        | trip      | Small  | Large  | not allowed |
        | bull rush | Medium | Huge   | not allowed |
        | overrun   | Large  | Huge   | allowed     |
        | overrun   | Medium | Huge   | not allowed |

    Scenario Outline: Who is hard to topple
      Given <defender>
      When I bull rush
      Then the defender's modifier is <bonus>

      Examples:
        | defender                                                     | bonus |
        | the defender is on foot                                      | 0     |
        | the defender is unusually stable                             | +4    |
        | the defender is a dwarf                                      | +4    |
        | the defender is a dwarf and the defender is unusually stable | +4    |
        | the defender is a dwarf and the defender is in the saddle    | 0     |

    Scenario Outline: A strong, Large attacker
      Given the attacker is Large and <Strength>
      When I trip
      Then the bonus in all is <bonus>

      Examples:
        | Strength                                               | bonus |
        | the Strength modifier is +5                            | +9    |
        | the Strength score is 9 and the Strength modifier is 0 | +4    |
        | the Strength score is 19                               | +8    |
        | the Strength score is 19 and the attacker is fatigued  | +7    |
        | the Strength score is 19 and the attacker is exhausted | +5    |
        | the Strength score is 19 and the attacker has Rage     | +10   |

  @entry:disarm,sunder
  Rule: Opposed attack rolls

    @clause:opposed.weapon @for:disarm,sunder
    Scenario Outline: A <effort> weapon is at <change>
      Given the weapon is a <effort> weapon
      And not an unarmed attack
      Then the modifier <change>

      Examples:
        | effort     | change |
        | two-handed | +4     |
        | light      | -4     |

    @clause:opposed.unarmed @for:disarm,sunder
    Scenario: An unarmed strike is a light weapon, at -4
      Given an unarmed attack
      Then the modifier -4

    @clause:opposed.their-weapon @for:disarm,sunder
    Scenario Outline: A defender's <effort> weapon is at <change>
      Given the defender holds a <effort> weapon
      Then the defender's modifier <change>

      Examples:
        | effort     | change |
        | two-handed | +4     |
        | light      | -4     |

    @clause:opposed.larger @for:disarm,sunder
    Scenario: A larger attacker has +4 for each step
      Then the modifier goes down by 4 times the lower of the defender's lead in size and 0

    @clause:opposed.smaller @for:disarm,sunder
    Scenario: A larger defender has +4 for each step
      Then the defender's modifier goes up by 4 times the higher of the defender's lead in size and 0

    @clause:opposed.placed @for:disarm,sunder
    Scenario Outline: The attack roll is at <change> when the attacker is <placed>
      Source: Combat II > Combat Modifiers

      Given the attacker is <placed>
      Then the modifier <change>

      Examples:
        | placed           | change |
        | charging         | +2     |
        | flanking         | +2     |
        | on higher ground | +1     |
        | prone            | -4     |
        | squeezing        | -4     |

    @clause:opposed.unseen @for:disarm,sunder
    Scenario: An invisible attacker has +2 against a defender with sight
      Source: Combat II > Combat Modifiers

      Given the attacker is invisible
      And the target is not blinded
      Then the modifier +2

    @clause:opposed.their-place @for:disarm,sunder
    Scenario Outline: A <placed> defender rolls at -4
      Source: Combat II > Combat Modifiers

      Given the target is <placed>
      Then the defender's modifier -4

      Examples:
        | placed    |
        | prone     |
        | squeezing |

    Scenario Outline: The two weapons
      Given <own>
      And the defender holds a <other> weapon
      When I disarm
      Then the modifier is <attacker>
      And the defender's modifier is <defender>

      Examples:
        | own                                              | other      | attacker | defender |
        | the weapon is a greatsword                       | light      | +4       | -4       |
        | the weapon is a longsword                        | one-handed | 0        | 0        |
        | the weapon is a dagger                           | two-handed | -4       | +4       |
        | an unarmed attack                                | one-handed | -4       | 0        |
        | an unarmed attack and the weapon is a gauntlet   | one-handed | -4       | 0        |
        | an unarmed attack and the weapon is a greatsword | one-handed | -4       | 0        |

    Scenario Outline: Only the larger side gains
      Given the attacker is <own> and the target is <other>
      When I sunder
      Then the modifier is <attacker>
      And the defender's modifier is <defender>

      Examples:
        | own   | other  | attacker | defender |
        | Large | Small  | +8       | 0        |
        | Large | Large  | 0        | 0        |
        | Small | Medium | 0        | +4       |

    Scenario Outline: They are attack rolls like any other
      Given <scene>
      When I disarm
      Then the modifier is <attacker>
      And the defender's modifier is <defender>

      Examples:
        | scene                            | attacker | defender |
        | the attacker is charging         | +2       | 0        |
        | the attacker is flanking         | +2       | 0        |
        | the attacker is invisible        | +2       | 0        |
        | the attacker is on higher ground | +1       | 0        |
        | the attacker is prone            | -4       | 0        |
        | the attacker is squeezing        | -4       | 0        |
        | the target is prone              | 0        | -4       |
        | the target is squeezing          | 0        | -4       |

    Scenario: Being unseen is no help against the blind
      Given the attacker is invisible and the target is blinded
      When I disarm
      Then the modifier is 0

    Scenario: Lying down in a tight spot
      Given the target is prone and squeezing
      When I disarm
      Then the defender's modifier is -8

    Scenario: A rider has the higher ground
      Given the attacker is mounted and the weapon is a longsword
      When I disarm
      Then the modifier is +1
