@for:damage
Feature: Resisting damage
  Source: Special Abilities

  Rule: Damage Reduction
    Source: Special Abilities > Damage Reduction
    Also called: DR, overcoming damage reduction, bypassing DR
    In brief: Taken off each weapon hit, unless the weapon is what follows the slash. Spells and energy ignore it. Only
    the best counts.

    A creature with damage reduction ignores that much of each normal attack. What follows the slash overcomes it: a
    material, a type of weapon, an alignment, or magic. After a dash, no weapon does.

    - Magic means an enhancement bonus of +1 or more. Masterwork is not enough.
    - Ammunition counts as magic if its launcher is, and takes the launcher's alignment.
    - Spells, spell-like abilities and energy ignore it, even ordinary fire.
    - If it stops all the damage, it stops most of what rides on the wound, such as injury poison, injury disease and a
      monk's stunning. Such a hit disrupts no spell.
    - It never stops a touch attack, an energy drain, energy that comes with the blow, or a poison or disease that is
      touched, breathed or swallowed.
    - Two kinds do not stack. The best one for the attack counts.

    @clause:dr.reduces @for:damage,concentration
    Scenario: Damage reduction comes off each hit, and only the best counts
      Given the damage reduction is more than 0
      And the DR is not overcome
      Then the damage taken goes down by the higher of the damage reduction and the second damage reduction

    @clause:dr.second @for:damage,concentration
    Scenario: A second damage reduction counts when the first is overcome
      Given the DR is overcome
      And "dr.energy" does not apply
      Then the damage taken goes down by the second damage reduction

    @clause:dr.floor @for:damage,concentration
    Scenario: Damage can be stopped, but not turned into healing
      Then the damage taken is at least 0

    @clause:dr.nothing
    Scenario: A blow that is wholly stopped does no harm
      Given the damage rolled is given
      And the damage taken is 0
      Then the verdict says: no damage

    @clause:dr.riders
    Scenario: A blow that damage reduction stops carries no injury poison, disease or stunning
      Given "dr.reduces" applies
      And the damage rolled is given
      And the damage taken is 0
      Then what rides on the wound is stopped

    Scenario Outline: A sword against DR 5
      Given the damage reduction is <dr>
      And the damage rolled is <rolled>
      When I work out the damage
      Then the damage taken is <taken>
      And what rides on the wound is <riders>
      And "dr.nothing" <nothing>

      Examples:
        | dr | rolled | taken | riders      | nothing        |
        | 5  | 12     | 7     | not stopped | does not apply |
        | 5  | 6      | 1     | not stopped | does not apply |
        | 5  | 5      | 0     | stopped     | applies        |
        | 1  | 6      | 5     | not stopped | does not apply |
        | 0  | 0      | 0     | not stopped | applies        |

    Scenario: With no blow, nothing is stopped
      Given the damage reduction is 5
      And 10 hit points
      When I work out the damage
      Then "dr.nothing" does not apply
      And what rides on the wound is not stopped

    Scenario Outline: DR 10/magic and DR 3/- together
      Given the damage reduction is 10
      And magic overcomes the DR
      And the second damage reduction is 3
      And the damage rolled is 12
      And <attack>
      When I work out the damage
      Then the damage taken is <taken>

      Examples:
        | attack                  | taken |
        | the weapon is not magic | 2     |
        | the weapon is magic     | 9     |
        | fire damage             | 12    |

    Scenario: Can damage reduction bring a hit down to no damage?
      Answer: Yes. Damage reduction can stop all of a hit. The minimum of 1 is for penalties on the damage roll.

      Given the damage reduction is 5
      And the damage rolled is 3
      When I work out the damage
      Then the damage taken is 0

    Scenario: Does damage reduction from two sources stack?
      Answer: No. Only the best damage reduction for the attack counts.

      Given the damage reduction is 3
      And the second damage reduction is 5
      And the damage rolled is 12
      When I work out the damage
      Then the damage taken is 7

    Scenario: Does injury poison work if damage reduction stops all the damage?
      Answer: No. A hit that damage reduction wholly stops carries no injury poison, injury disease or stunning.

      Given the damage reduction is 5
      And the damage rolled is 4
      When I work out the damage
      Then what rides on the wound is stopped

    Scenario: Does damage reduction apply to each hit?
      Answer: Yes. Damage reduction comes off every attack separately.

      Given the damage reduction is 5
      And the damage rolled is 8
      When I work out the damage
      Then "dr.reduces" applies

    Scenario: Does damage reduction apply to a critical hit or a sneak attack?
      Answer: Yes. Damage reduction comes off the hit's whole damage, once.

      Given the damage reduction is 5
      And the damage is from a critical hit
      And the damage rolled is 20
      When I work out the damage
      Then "dr.reduces" applies

    Scenario: Does damage reduction apply to nonlethal damage?
      Answer: Yes. It counts against any normal attack, and the text makes no exception for nonlethal ones.

      Given the damage reduction is 5
      And the damage is nonlethal
      And the damage rolled is 8
      When I work out the damage
      Then "dr.reduces" applies

  @entry:damage-reduction @for:damage,concentration
  Rule: What overcomes damage reduction
    Source: Special Abilities > Damage Reduction

    @clause:dr.energy
    Scenario: Spells and energy ignore damage reduction
      Given the damage is from a spell or the damage is energy
      Then the DR is overcome

    @clause:dr.enhanced
    Scenario: A weapon of +1 or better is magic
      Given the weapon's enhancement bonus is at least 1
      Then the weapon is magic

    @clause:dr.holds
    Scenario: No weapon overcomes damage reduction but the kind after the slash
      Given the damage reduction is more than 0
      But "dr.by" does not apply
      And "dr.energy" does not apply
      Then the DR is not overcome

    @clause:dr.by
    Scenario Outline: DR/<weakness> is overcome by that kind of weapon
      Given <weakness> overcomes the DR
      And <weapon>
      Then the DR is overcome

      Examples:
        | weakness    | weapon                                                                                    |
        | magic       | the weapon is magic                                                                       |
        | silver      | the weapon is of silver                                                                   |
        | cold iron   | the weapon is of cold iron                                                                |
        | adamantine  | the weapon is of adamantine                                                               |
        | alignment   | the weapon has the alignment that the DR names                                            |
        | bludgeoning | a bludgeoning blow or a blow that crushes as it pierces                                   |
        | piercing    | a piercing blow, a blow that crushes as it pierces or a blow that pierces as it slashes   |
        | slashing    | a slashing blow or a blow that pierces as it slashes                                      |

    Scenario Outline: A hit for 12 against DR 5
      Given the damage reduction is 5
      And <weakness> overcomes the DR
      And <attack>
      And the damage rolled is 12
      When I work out the damage
      Then the damage taken is <taken>

      Examples:
        | weakness    | attack                                         | taken |
        | magic       | the weapon is magic                            | 12    |
        | magic       | the weapon's enhancement bonus is 1            | 12    |
        | magic       | the weapon is of silver                        | 7     |
        | silver      | the weapon is of silver                        | 12    |
        | silver      | the weapon is of cold iron                     | 7     |
        | cold iron   | the weapon is of cold iron                     | 12    |
        | cold iron   | the weapon is of adamantine                    | 7     |
        | adamantine  | the weapon is of adamantine                    | 12    |
        | adamantine  | the weapon is magic                            | 7     |
        | alignment   | the weapon has the alignment that the DR names | 12    |
        | nothing     | the weapon has the alignment that the DR names | 7     |
        | bludgeoning | a bludgeoning blow                             | 12    |
        | bludgeoning | a blow that crushes as it pierces              | 12    |
        | bludgeoning | a slashing blow                                | 7     |
        | piercing    | a piercing blow                                | 12    |
        | piercing    | a blow that crushes as it pierces              | 12    |
        | piercing    | a blow that pierces as it slashes              | 12    |
        | piercing    | a bludgeoning blow                             | 7     |
        | slashing    | a slashing blow                                | 12    |
        | slashing    | a blow that pierces as it slashes              | 12    |
        | slashing    | a piercing blow                                | 7     |

    Scenario Outline: Any damage reduction holds against an ordinary weapon
      Given the damage reduction is <dr>
      When I work out the damage
      Then "dr.holds" <holds>

      Examples:
        | dr | holds          |
        | 1  | applies        |
        | 0  | does not apply |

    Scenario: A weapon may or may not have the right alignment
      Given the damage reduction is 5
      And an alignment overcomes the DR
      And the damage rolled is 12
      When I work out the damage
      Then the answer depends on the weapon's alignment

    Scenario: Does damage reduction work against spells?
      Answer: No. Spells and spell-like abilities ignore damage reduction.

      Given the damage reduction is 5
      And the damage is from a spell
      When I work out the damage
      Then the DR is overcome

    Scenario: Does damage reduction work against fire and other energy?
      Answer: No. Energy ignores damage reduction, even if it is not magical.

      Given the damage reduction is 5
      And fire damage
      When I work out the damage
      Then the DR is overcome

    Scenario: Does a masterwork weapon overcome DR/magic?
      Answer: No. It takes a magical enhancement bonus of +1 or more.

      Given the damage reduction is 5
      And magic overcomes the DR
      And the weapon is masterwork
      When I work out the damage
      Then the DR is not overcome
      And "dr.holds" applies

    Scenario: Do arrows from a magic bow overcome DR/magic?
      Answer: Yes. Ammunition counts as magic if its launcher has an enhancement bonus of +1 or more.

      Given the damage reduction is 5
      And magic overcomes the DR
      And the weapon is magic
      And a ranged attack
      When I work out the damage
      Then the DR is overcome

  @entry:incorporeal
  Rule: Harming what has no body
    Source: Special Abilities > Incorporeality

    @clause:bodiless.immune
    Scenario: Nothing nonmagical harms an incorporeal creature
      Given the target is incorporeal
      And the weapon is not magic
      And the damage is not from a spell
      And a supernatural ability is not used
      And the attacker is not incorporeal
      Then the verdict says: nothing nonmagical harms an incorporeal creature
      And the damage after any weakness is 0
      And "energy.vulnerable" is set aside

    @clause:bodiless.half
    Scenario: An incorporeal creature ignores half of the magical hits from corporeal foes
      Given the target is incorporeal
      And the weapon is magic, the damage is from a spell or a supernatural ability is used
      And the attacker is not incorporeal
      Then the verdict says: it ignores the damage 50% of the time, unless that is force or ghost touch

    Scenario Outline: A hit for 10 on a wraith
      Given the target is incorporeal
      And the damage rolled is 10
      And <attack>
      When I work out the damage
      Then the damage after any weakness is <taken>
      And "bodiless.half" <half>

      Examples:
        | attack                                  | taken | half           |
        | the target is vulnerable to that energy | 0     | does not apply |
        | the weapon is magic                     | 10    | applies        |
        | the damage is from a spell              | 10    | applies        |
        | the attacker is incorporeal             | 10    | does not apply |
        | a supernatural ability is used          | 10    | applies        |

    Scenario: A spell from another incorporeal creature always tells
      Given the target is incorporeal
      And the attacker is incorporeal
      And the damage is from a spell
      When I work out the damage
      Then "bodiless.half" does not apply

    Scenario: A creature with a body ignores no magic
      Given the weapon is magic
      When I work out the damage
      Then "bodiless.half" does not apply

    Scenario: Can a nonmagical weapon hurt an incorporeal creature?
      Answer: No. Nothing nonmagical harms an incorporeal creature.

      Given the target is incorporeal
      And the damage rolled is 10
      When I work out the damage
      Then the damage taken is 0
      And the verdict includes "nothing nonmagical"

  Rule: Energy Resistance
    Source: Special Abilities > Resistance to Energy; Cold Immunity; Fire Immunity
    Also called: resistance to energy, fire resistance, cold resistance, resistance, fire immunity, cold immunity,
    vulnerability, energy immunity
    In brief: Ignores so many points of one energy each round. Vulnerability adds half again.

    Resistance ignores a stated amount of one type of energy each round, whether it is magical or not. It does not
    halve.

    - It does not stack with resistance from a spell.
    - If it stops all the damage, the attack disrupts no spell.
    - A creature with fire immunity takes no fire damage, and half again as much from cold. One with cold immunity is
      the other way about. That holds whether or not it saves.

    The text gives no order for these. We halve for a save, then add for vulnerability, and take resistance off last.
    The figure is for the first such attack in a round.

    @clause:energy.resisted @for:damage,concentration
    Scenario: Resistance comes off the energy damage
      Given the energy resistance is more than 0
      Then the damage taken goes down by the energy resistance

    @clause:energy.immune
    Scenario Outline: A creature with <energy> immunity takes no <energy> damage
      Given the target has <energy> immunity
      And <energy> damage
      Then the damage after any weakness is 0
      And "energy.vulnerable" is set aside

      Examples:
        | energy |
        | fire   |
        | cold   |

    @clause:energy.opposite
    Scenario Outline: A creature with <immunity> immunity is vulnerable to <energy>
      Given the target has <immunity> immunity
      And <energy> damage
      Then the target is vulnerable to that energy

      Examples:
        | immunity | energy |
        | fire     | cold   |
        | cold     | fire   |

    @clause:energy.vulnerable
    Scenario: Vulnerability adds half again
      Given the target is vulnerable to that energy
      Then the damage after any weakness is the damage after the save plus half the damage after the save, rounded down

    Scenario Outline: 15 points of energy
      Given <energy> damage
      And the damage rolled is 15
      And <defense>
      When I work out the damage
      Then the damage taken is <taken>

      Examples:
        | energy | defense                                                       | taken |
        | fire   | the energy resistance is 10                                   | 5     |
        | acid   | the energy resistance is 1                                    | 14    |
        | acid   | the energy resistance is 20                                   | 0     |
        | fire   | the target has fire immunity                                  | 0     |
        | cold   | the target has fire immunity                                  | 22    |
        | acid   | the target has fire immunity                                  | 15    |
        | cold   | the target has cold immunity                                  | 0     |
        | fire   | the target has cold immunity                                  | 22    |
        | acid   | the target has cold immunity                                  | 15    |
        | fire   | the target has fire immunity and the target has cold immunity | 0     |
        | cold   | the target has fire immunity and the target has cold immunity | 0     |

    Scenario Outline: Immunity leaves nothing for resistance to take off
      Given <energy> damage
      And the target has <energy> immunity
      When I work out the damage
      Then the damage after any weakness is 0
      And "energy.resisted" does not apply

      Examples:
        | energy |
        | fire   |
        | cold   |

    Scenario: Cold does no more to an ordinary creature
      Given cold damage
      And the damage rolled is 10
      When I work out the damage
      Then the damage taken is 10

    Scenario: Does energy resistance halve the damage?
      Answer: No. It takes off a stated number of points.

      Given fire damage
      And the damage rolled is 30
      And the energy resistance is 5
      When I work out the damage
      Then the damage taken is 25

    Scenario: Does vulnerability double the damage?
      Answer: No. It adds half again.

      Given the target is vulnerable to that energy
      And the damage rolled is 20
      When I work out the damage
      Then the damage taken is 30
