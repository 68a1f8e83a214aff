Feature: Conditions in special attacks
  Source: Conditions

  @entry:special-attacks
  Rule: Some cannot try at all

    @clause:opposed.unable @for:grapple,escape,trip,disarm,shove,overrun,sunder,feint,aid
    Scenario: A special attack needs someone who can act
      Given the attacker is helpless, stunned, dazed, cowering, fascinated, panicked or nauseated
      Then it is not allowed: nobody can make an attack or take a standard action in that condition

    @clause:opposed.pinned @for:trip,disarm,sunder,aid
    Scenario: The pinned cannot strike
      Source: Combat II > Grapple > If You're Pinned by an Opponent

      Given the attacker is pinned
      Then it is not allowed: someone who is pinned is held still, and must first escape the pin

    @clause:opposed.no-charge @for:grapple,trip,disarm,shove,sunder
    Scenario: The fatigued and the entangled cannot charge
      Given the attacker is charging
      And the attacker is fatigued or entangled
      Then it is not allowed: someone who is fatigued or entangled cannot charge

    @clause:opposed.held-fast @for:shove,overrun
    Scenario: A grappler cannot move into a foe
      Source: Combat II > Grapple > Grappling Consequences

      Given the attacker is grappling
      Then it is not allowed: someone who is grappling cannot move normally

    @clause:opposed.bodiless @for:grapple,trip
    Scenario: The incorporeal cannot be tripped or grappled
      Source: Special Abilities > Incorporeality

      Given the target is incorporeal
      And the attacker is not incorporeal
      Then it is not allowed: a creature with a body cannot trip or grapple an incorporeal one

    @clause:opposed.own-turn @for:shove,overrun,feint,aid
    Scenario: An action cannot be an attack of opportunity
      Source: Combat I > Table: Actions in Combat

      Given the attack is an attack of opportunity
      Then it is not allowed: it takes an action of its own, and an attack of opportunity is only one melee attack

    Scenario Outline: Who may try
      Given <scene>
      When I <deed>
      Then it is <allowed>

      Examples:
        | scene                                                     | deed      | allowed     |
        | the attacker is helpless                                  | trip      | not allowed |
        | the attacker is stunned                                   | disarm    | not allowed |
        | the attacker is dazed                                     | grapple   | not allowed |
        | the attacker is cowering                                  | feint     | not allowed |
        | the attacker is panicked                                  | sunder    | not allowed |
        | the attacker is nauseated                                 | bull rush | not allowed |
        | the attacker is fascinated                                | trip      | not allowed |
        | the attacker is pinned                                    | sunder    | not allowed |
        | the attacker is charging and the attacker is fatigued     | bull rush | not allowed |
        | the attacker is charging and the attacker is entangled    | trip      | not allowed |
        | the attacker is fatigued                                  | bull rush | allowed     |
        | the attacker is shaken                                    | bull rush | allowed     |
        | the attacker is grappling                                 | bull rush | not allowed |
        | the target is incorporeal                                 | grapple   | not allowed |
        | the target is incorporeal and the attacker is incorporeal | grapple   | allowed     |
        | the attack is an attack of opportunity                    | overrun   | not allowed |

    Scenario: Can I trip or grapple an incorporeal creature?
      Answer: No. A creature with a body can neither trip nor grapple an incorporeal one.

      Given the target is incorporeal
      When I trip
      Then it is not allowed

    Scenario: Can an attack of opportunity be a trip, a disarm or a grapple?
      Answer: Yes. A trip, a disarm or a grapple stands in for any melee attack, an attack of opportunity included.

      Given the attack is an attack of opportunity
      When I trip
      Then it is allowed

    Scenario: Can I bull rush, overrun, feint or aid another as an attack of opportunity?
      Answer: No. That takes an action of its own. An attack of opportunity can be a trip, a disarm or a grapple.

      Given the attack is an attack of opportunity
      When I bull rush
      Then it is not allowed

    Scenario: Can I trip, disarm or grapple as part of a full attack?
      Answer: Yes. A trip, a disarm or a grapple takes the place of one melee attack, so any attack of a full attack
      can be one.

      When I trip
      Then it takes the place of one melee attack

    Scenario: Can I trip, disarm or grapple at the end of a charge?
      Answer: Yes. A trip, a disarm or a grapple can be the one melee attack of a charge.

      Given the attacker is charging
      When I trip
      Then it is allowed

  @entry:special-attacks
  Rule: Some defenders get no attack of opportunity
    Source: Combat I > Attacks of Opportunity

    @clause:opposed.unready @for:grapple,trip,disarm,overrun,sunder
    Scenario: A flat-footed defender gets no attack of opportunity
      Given the target is flat-footed
      And the target does not have Combat Reflexes
      Then "first-strike" is set aside

    @clause:opposed.harmless @for:grapple,trip,disarm,overrun,sunder
    Scenario: A defender that threatens nothing gets no attack of opportunity
      Given the target is helpless, stunned, dazed, cowering, panicked, nauseated, grappling or using total defense
      Then "first-strike" is set aside

    @clause:opposed.weaponless @for:grapple,trip,disarm,overrun,sunder
    Scenario: A defender that is unarmed, or has only a ranged weapon or a whip, threatens nothing
      Given the enemy wields no weapon, the enemy wields a ranged weapon or the enemy wields a whip
      And the target does not have Improved Unarmed Strike
      Then "first-strike" is set aside

    @clause:opposed.sightless @for:grapple,trip,disarm,overrun,sunder
    Scenario: A defender that cannot see you gets no attack of opportunity
      Source: Combat II > Concealment

      Given the attacker is invisible or the target is blinded
      And the target does not have blindsight
      Then "first-strike" is set aside

    Scenario Outline: Who can strike first
      Given <defender>
      When I disarm
      Then <attack> of opportunity is provoked

      Examples:
        | defender                                                     | attack    |
        | the target is flat-footed                                    | no attack |
        | the target is flat-footed and the target has Combat Reflexes | an attack |
        | the target is helpless                                       | no attack |
        | the target is stunned                                        | no attack |
        | the target is dazed                                          | no attack |
        | the target is grappling                                      | no attack |
        | the target is cowering                                       | no attack |
        | the target is panicked                                       | no attack |
        | the target is nauseated                                      | no attack |
        | the target is using total defense                            | no attack |
        | the target is blinded                                        | no attack |
        | the attacker is invisible                                    | no attack |
        | the attacker is invisible and the target has blindsight      | an attack |
        | the enemy wields no weapon                                   | no attack |
        | the enemy wields a ranged weapon                             | no attack |
        | the enemy wields a whip                                      | no attack |
        | the target is prone                                          | an attack |

    Scenario: A trained fist is a weapon
      Given the enemy wields no weapon and the target has Improved Unarmed Strike
      When I trip
      Then an attack of opportunity is provoked

  @entry:trip,starting-a-grapple
  Rule: Position counts on the touch attack
    The text says that a grapple check is like a melee attack roll, but leaves position out of its sum. So do we.

    @clause:opposed.grip @for:grapple @reading
    Scenario: Position does not change a grapple check
      Source: Combat II > Grapple > Grapple Checks

      Given the attacker is charging, flanking, prone or on higher ground
      Then the verdict says: Your position counts on a touch attack, but not on the grapple check

    Scenario Outline: A grapple from a good or a bad place
      Given the attacker is <placed>
      When I grapple
      Then the modifier is 0
      And "opposed.grip" <counts>

      Examples:
        | placed           | counts         |
        | charging         | applies        |
        | flanking         | applies        |
        | prone            | applies        |
        | on higher ground | applies        |
        | not prone        | does not apply |

    @clause:opposed.touch @for:trip
    Scenario: Position changes the touch attack, and not the Strength check
      Source: Combat II > Combat Modifiers

      Given the attacker is charging, flanking, prone or on higher ground
      Then the verdict says: Your position counts on the touch attack only

    Scenario Outline: A trip from a good or a bad place
      Given the attacker is <placed>
      When I trip
      Then the modifier is 0
      And "opposed.touch" <counts>

      Examples:
        | placed           | counts         |
        | charging         | applies        |
        | flanking         | applies        |
        | prone            | applies        |
        | on higher ground | applies        |
        | not prone        | does not apply |

  @entry:special-attacks
  Rule: Conditions change the opposed roll
    Fear and sickness lower attack rolls and checks alike. Weariness lowers both Strength and Dexterity. The text says
    that a grapple check is like a melee attack roll, so we lower it for whatever lowers all attack rolls.

    @clause:opposed.fear @for:grapple,escape,trip,disarm,shove,overrun,sunder,feint
    Scenario: A shaken or frightened attacker rolls at -2
      Given the attacker is shaken or frightened
      Then the modifier -2

    @clause:opposed.their-fear @for:grapple,escape,trip,disarm,shove,overrun,sunder,feint
    Scenario: A shaken or frightened defender rolls at -2
      Given the target is shaken or frightened
      Then the defender's modifier -2

    @clause:opposed.sickened @for:grapple,escape,trip,disarm,shove,overrun,sunder,feint
    Scenario: A sickened attacker rolls at -2
      Given the attacker is sickened
      Then the modifier -2

    @clause:opposed.their-sickness @for:grapple,escape,trip,disarm,shove,overrun,sunder,feint
    Scenario: A sickened defender rolls at -2
      Given the target is sickened
      Then the defender's modifier -2

    @clause:opposed.fatigued @for:grapple,escape,trip,disarm,shove,overrun,sunder
    Scenario Outline: A fatigued <side> is weaker, and rolls at -1
      Given the <side> is fatigued
      And the <side> is not exhausted
      Then <roll> -1

      Examples:
        | side     | roll                    |
        | attacker | the modifier            |
        | defender | the defender's modifier |

    @clause:opposed.exhausted @for:grapple,escape,trip,disarm,shove,overrun,sunder
    Scenario Outline: An exhausted <side> is much weaker, and rolls at -3
      Given the <side> is exhausted
      Then <roll> -3

      Examples:
        | side     | roll                    |
        | attacker | the modifier            |
        | defender | the defender's modifier |

    @clause:opposed.rage @for:grapple,escape,trip,disarm,shove,overrun,sunder
    Scenario: Rage adds 4 to Strength, and so 2 to the roll
      Source: Classes I > Barbarian

      Given the attacker has Rage
      Then the modifier +2

    @clause:opposed.greater-rage @for:grapple,escape,trip,disarm,shove,overrun,sunder
    Scenario Outline: From barbarian level <level>, rage adds 1 more to the roll
      Source: Classes I > Barbarian

      Given the attacker has Rage
      And the class level is given and the class level is at least <level>
      Then the modifier +1

      Examples:
        | level |
        | 11    |
        | 20    |

    @clause:opposed.hampered @for:grapple,escape,disarm,sunder
    Scenario Outline: The <state> roll at <change>
      Given the attacker is <state>
      Then the modifier <change>

      Examples:
        | state     | change |
        | entangled | -2     |
        | dazzled   | -1     |

    @clause:opposed.their-hampering @for:grapple,escape,disarm,sunder
    Scenario Outline: The <state> defend at <change>
      Given the target is <state>
      Then the defender's modifier <change>

      Examples:
        | state     | change |
        | entangled | -2     |
        | dazzled   | -1     |

    Scenario Outline: Both sides in one state
      Given the attacker is <state>
      And the target is <state>
      When I <deed>
      Then the modifier is <change>
      And the defender's modifier is <change>

      Examples:
        | state                  | deed      | change |
        | shaken                 | trip      | -2     |
        | frightened             | grapple   | -2     |
        | sickened               | bull rush | -2     |
        | shaken                 | feint     | -2     |
        | sickened               | feint     | -2     |
        | fatigued               | overrun   | -1     |
        | exhausted              | trip      | -3     |
        | fatigued and exhausted | trip      | -3     |
        | entangled              | disarm    | -2     |
        | dazzled                | sunder    | -1     |
        | dazzled                | bull rush | 0      |
        | deafened               | disarm    | 0      |

    Scenario Outline: A barbarian's bull rush
      Given the attacker <has> Rage and the class level is <level>
      When I bull rush
      Then the modifier is <bonus>

      Examples:
        | has           | level | bonus |
        | has           | 10    | +2    |
        | has           | 11    | +3    |
        | has           | 19    | +3    |
        | has           | 20    | +4    |
        | does not have | 20    | 0     |

    Scenario: A rage at no stated level
      Given the attacker has Rage
      When I grapple
      Then the modifier is +2
