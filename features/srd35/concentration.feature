@for:concentration
Feature: Concentration
  Source: Magic Overview > Concentration

  Rule: Concentration
    Also called: Concentration check, Concentration checks, losing a spell, disrupting a spell, interrupting a spell
    In brief: Add the spell's level to: 10 + damage; 15 defensively or entangled; 20 grappling; 10 or 15 for motion; 5
    or 10 for weather.

    If something disturbs you while you cast, make a Concentration check or lose the spell. It is spent just as if you
    had cast it. Add the spell's level to each of these DCs.

    - Damage: 10 + the damage. It has to come during the casting, as an attack of opportunity or a readied attack does,
      or at any time in a casting of a round or more.
    - Continuous damage: 10 + half of what it last dealt, unless that was the last of it. Damage that is only repeated
      is not continuous.
    - A spell that distracts but does no damage: its save DC, or the one that it would have. That goes for weather that
      a spell makes too.
    - Casting defensively, or entangled: 15.
    - Grappling or pinned: 20.
    - Vigorous motion, as on a moving mount or a jolting wagon: 10.
    - Violent motion, as at a gallop or on deck in a storm: 15.
    - A high wind with blinding rain or sleet: 5. With hail, dust or debris: 10.

    A mount that makes one move, before or after you cast, calls for no check.

    Each disturbance calls for its own check. Where there are several, we give the hardest.

    The same things can end a spell that you keep up by concentrating, which takes a standard action each round and does
    not provoke.

    @clause:concentration.hardest
    Scenario: Each disturbance is a separate check, and this is the hardest
      Then only the best of "distraction" counts

    @clause:concentration.dc
    Scenario: The spell's level is added to the DC
      Given "distraction" applies
      Then the DC is the distraction plus the spell's level

    @clause:concentration.any-level
    Scenario: The DC waits for the spell's level
      Given the spell's level is not given
      Then the DC before the level is the distraction

    @clause:concentration.calm
    Scenario: An undisturbed caster needs no check
      Given the distraction is 0
      Then the verdict says: no Concentration check is needed, unless something disturbs the casting

    @clause:concentration.kept
    Scenario: A check that meets the DC keeps the spell
      Given the roller's total is at least the DC
      Then the spell is kept

    @clause:concentration.lost
    Scenario: A failed check loses the spell
      Given the roller's total is less than the DC
      Then the spell is lost

    @clause:concentration.damage @group:distraction
    Scenario: Damage while casting: DC 10 + the damage + the spell's level
      Given the damage rolled is given
      And the damage taken is more than 0
      And the damage is not continuous
      And the damage did not come before the casting
      Then the distraction goes up by 10 plus the damage taken

    @clause:concentration.continuous @group:distraction
    Scenario: Continuous damage: DC 10 + half the damage + the spell's level
      Given the damage is continuous
      And the damage taken is more than 0
      Then the distraction goes up by 10 plus half the damage taken, rounded down

    @clause:concentration.spell @group:distraction
    Scenario: A distracting spell: its save DC + the level of your own
      Given the distracting spell's DC is given
      Then the distraction goes up by the distracting spell's DC

    @clause:concentration.scene @group:distraction
    Scenario Outline: In <disturbance>: DC <dc> + the spell's level
      Given <disturbance>
      Then the distraction +<dc>

      Examples:
        | disturbance                   | dc |
        | vigorous motion               | 10 |
        | violent motion                | 15 |
        | a high wind with driving rain | 5  |
        | a wind full of hail           | 10 |

    @clause:concentration.mount
    Scenario Outline: A mount that <pace> is <motion> motion
      Source: Combat II > Mounted Combat

      Given the mount <pace>
      Then <motion> motion

      Examples:
        | pace                | motion   |
        | makes a double move | vigorous |
        | runs                | violent  |

    Scenario Outline: A 3rd-level spell
      Given the spell's level is 3
      And <scene>
      When I cast a spell under pressure
      Then the DC is <dc>
      And the DC before the level is 0
      And "concentration.calm" does not apply

      Examples:
        | scene                                                    | dc |
        | the damage rolled is 1                                   | 14 |
        | the damage rolled is 12                                  | 25 |
        | the damage rolled is 12 and the damage reduction is 5    | 20 |
        | the damage rolled is 7 and the damage is continuous      | 16 |
        | the damage rolled is 1 and the damage is continuous      | 13 |
        | the distracting spell's DC is 14                         | 17 |
        | vigorous motion                                          | 13 |
        | violent motion                                           | 18 |
        | the mount makes a double move                            | 13 |
        | the mount runs                                           | 18 |
        | a high wind with driving rain                            | 8  |
        | a wind full of hail                                      | 13 |
        | the spell is cast defensively and the creature is pinned | 23 |

    Scenario: With no level, the rest of the DC is known
      Given the damage rolled is 8
      When I cast a spell under pressure
      Then the DC before the level is 18

    Scenario: Continuous damage needs its figure
      Given the damage is continuous
      When I cast a spell under pressure
      Then the DC is not settled

    Scenario: Flames that resistance stops do not distract
      Given the damage rolled is 4
      And the damage is continuous
      And the energy resistance is 5
      And the spell's level is 1
      When I cast a spell under pressure
      Then the DC is not settled
      And the verdict includes "no Concentration check"

    Scenario Outline: A shaken caster, at DC 17
      Given the spell is cast defensively
      And the spell's level is 2
      And the creature is shaken
      And the roll is <roll>
      When I cast a spell under pressure
      Then the spell is <fate>

      Examples:
        | roll | fate |
        | 19   | kept |
        | 18   | lost |

    Scenario: Do I lose the spell if I fail the Concentration check?
      Answer: Yes. The spell has no effect, and is spent just as if you had cast it.

      Given the spell is cast defensively
      And the spell's level is 1
      And the roll is 5
      When I cast a spell under pressure
      Then the spell is lost

    Scenario: Does damage while I cast force a Concentration check?
      Answer: Yes. The DC is 10 + the damage + the spell's level, and a failure loses the spell.

      Given the damage rolled is 6
      When I cast a spell under pressure
      Then "concentration.damage" applies

    Scenario: Does damage from before I start casting force a Concentration check?
      Answer: No. Only damage during the casting calls for a check, or continuous damage that has yet to stop.

      Given the damage rolled is 6
      And the damage came before the casting
      When I cast a spell under pressure
      Then "concentration.calm" applies

    Scenario: Can damage end a spell that I am concentrating on?
      Answer: Yes. Whatever could spoil a casting can end it. For damage, the DC is 10 + the damage + the spell's level.

      Given the damage rolled is 6
      When I cast a spell under pressure
      Then "concentration.damage" applies

    Scenario: Do I automatically lose a spell when I am hit while casting?
      Answer: No. You keep it with a Concentration check, at DC 10 + the damage + the spell's level.

      Given the damage rolled is 6
      And the spell's level is 1
      And the roll is 17
      When I cast a spell under pressure
      Then the spell is kept

    Scenario: Does an attack that deals no damage force a Concentration check?
      Answer: No. A miss disrupts no spell, and nor does a hit that damage reduction or resistance wholly stops.

      Given the damage rolled is 4
      And the damage reduction is 5
      When I cast a spell under pressure
      Then "concentration.calm" applies

    Scenario: Does casting from a moving mount need a Concentration check?
      Answer: Yes, if the mount moves both before and after you cast. The DC is 10 + the spell's level, or 15 + the
      level if it runs.

      Given vigorous motion
      When I cast a spell under pressure
      Then the distraction is more than 0

    Scenario: Does casting while prone need a Concentration check?
      Answer: No. Lying prone does not hinder casting.

      Given the creature is prone
      When I cast a spell under pressure
      Then "concentration.calm" applies

  Rule: Casting Defensively
    Source: Combat I > Standard Actions > Cast a Spell
    Also called: casting on the defensive, defensive casting, cast defensively, casting in melee, casting while
    threatened
    In brief: Concentration DC 15 + spell level. It never provokes, but a failure loses the spell.

    Casting a spell provokes an attack of opportunity from each foe that threatens you. If one deals damage, you need a
    Concentration check at DC 10 + the damage + the spell's level.

    You may cast defensively instead. That takes no longer, and provokes nothing. Make a Concentration check at DC 15 +
    the spell's level, however many foes there are. If you fail you lose the spell, but still do not provoke.

    - Combat Casting gives +4 on the check. The text does not say whether it helps with another check in the same
      casting, as for damage. We let it.
    - A scroll or a spell-like ability can be used defensively too.
    - A spell that takes a free action never provokes.
    - You keep your Dexterity bonus to AC while you cast.

    @clause:defensive.dc @group:distraction
    Scenario: Casting defensively: DC 15 + the spell's level
      Given the spell is cast defensively
      Then the distraction +15

    @clause:defensive.provokes
    Scenario: Casting provokes, unless it is defensive or takes a free action
      Given the spell is not cast defensively
      And the spell does not take a free action
      Then an attack of opportunity is provoked

    @clause:defensive.feat
    Scenario: Combat Casting gives +4 to cast defensively or in a grapple
      Source: Feats > Combat Casting

      Given the creature has Combat Casting
      And the spell is cast defensively or the creature is grappling
      Then the modifier +4

    Scenario Outline: A caster with Combat Casting
      Given the creature has Combat Casting
      And <scene>
      When I cast a spell under pressure
      Then the modifier is <change>
      And <reply> attack of opportunity is provoked

      Examples:
        | scene                         | change | reply |
        | the spell is cast defensively | +4     | no    |
        | the creature is grappling     | +4     | an    |
        | the damage rolled is 5        | 0      | an    |
        | the spell takes a free action | 0      | no    |

    Scenario: The feat does not lower the DC
      Given the spell is cast defensively
      And the spell's level is 4
      And the creature has Combat Casting
      When I cast a spell under pressure
      Then the DC is 19

    Scenario: Do I provoke if I fail the check to cast defensively?
      Answer: No. You lose the spell, but you still provoke no attack of opportunity.

      Given the spell is cast defensively
      And the spell's level is 1
      And the roll is 5
      When I cast a spell under pressure
      Then no attack of opportunity is provoked

    Scenario: Does casting defensively need a Concentration check?
      Answer: Yes. The DC is 15 + the spell's level, and a failure loses the spell.

      Given the spell is cast defensively
      When I cast a spell under pressure
      Then "defensive.dc" applies

    Scenario: Does Combat Casting help when I cast defensively or in a grapple?
      Answer: Yes. It gives +4 on the Concentration check to cast defensively, or while grappling or pinned.

      Given the creature has Combat Casting
      And the spell is cast defensively
      When I cast a spell under pressure
      Then "defensive.feat" applies

    Scenario: Can I cast defensively without Combat Casting?
      Answer: Yes. Any caster can, with a Concentration check at DC 15 + the spell's level. The feat only adds 4.

      Given the spell is cast defensively
      And the creature does not have Combat Casting
      When I cast a spell under pressure
      Then it is allowed

    Scenario: Does casting defensively take longer?
      Answer: No. It takes no extra time or action, only a Concentration check at DC 15 + the spell's level.

      Given the spell is cast defensively
      When I cast a spell under pressure
      Then it is allowed
      And the distraction is 15

    Scenario: Does being threatened force a Concentration check?
      Answer: No. You need one only if you cast defensively, or if something such as damage disturbs the casting.

      When I cast a spell under pressure
      Then "concentration.calm" applies

    Scenario: Is casting defensively harder with more foes around me?
      Answer: No. It is one check at DC 15 + the spell's level, whoever threatens you.

      Given the spell is cast defensively
      When I cast a spell under pressure
      Then the distraction is 15

  @entry:casting-defensively,denied-dexterity @for:attack
  Rule: A caster can still dodge
    Source: Combat I > Standard Actions > Cast a Spell

    @clause:casting.dexterity
    Scenario: A caster keeps its Dexterity bonus to AC
      Given the target is busy with a spell
      And the target keeps its Dexterity bonus
      Then the verdict says: casting does not cost it its Dexterity bonus

    Scenario Outline: A swing at a wizard
      Given a melee attack
      And <scene>
      When I attack
      Then "casting.dexterity" does not apply

      Examples:
        | scene                                                         |
        | the target is prone                                           |
        | the target is busy with a spell and the target is flat-footed |

    Scenario: Do I keep my Dexterity bonus while casting?
      Answer: Yes. You keep your Dexterity bonus to AC while you cast a spell.

      Given a melee attack
      And the target is busy with a spell
      When I attack
      Then the target keeps its Dexterity bonus
      And the verdict includes "does not cost it its Dexterity bonus"

  @entry:concentration,grappling,pinned,entangled
  Rule: Casting while held
    Source: Magic Overview > Concentration; Conditions > Entangled

    For the entangled, the list of conditions adds the spell's level and the chapter on magic does not. We add it.

    @clause:held.grappling @group:distraction
    Scenario: Grappling or pinned: DC 20 + the spell's level
      Given the creature is grappling
      Then the distraction +20
      And the verdict says: it can have no somatic component, nor take longer than a standard action

    @clause:held.entangled @group:distraction @reading
    Scenario: Entangled: DC 15 + the spell's level
      Given the creature is entangled
      Then the distraction +15

    Scenario Outline: A 2nd-level spell
      Given the creature is <state>
      And the spell's level is 2
      When I cast a spell under pressure
      Then the DC is <dc>

      Examples:
        | state     | dc |
        | grappling | 22 |
        | entangled | 17 |

    @clause:held.reminder @for:turn
    Scenario Outline: A spell in a turn spent <state> needs its check
      Given the character is <state>
      And the turn includes casting a spell
      Then the verdict says: <terms>

      Examples:
        | state     | terms                                                                                 |
        | entangled | the spell needs a Concentration check, at DC 15 + its level                           |
        | grappling | the spell can have no somatic component, and needs Concentration at DC 20 + its level |

    Scenario Outline: A turn's spell, while held
      Given the character is <state>
      And the turn includes casting a spell
      When I take my turn
      Then the verdict includes "<dc>"

      Examples:
        | state     | dc    |
        | entangled | DC 15 |
        | pinned    | DC 20 |

    Scenario Outline: A turn that calls for no check
      Given the character is <state>
      And the turn includes <deed>
      When I take my turn
      Then "held.reminder" does not apply

      Examples:
        | state     | deed            |
        | shaken    | casting a spell |
        | entangled | speaking        |
        | grappling | speaking        |

    Scenario: Can I cast a spell while grappling or pinned?
      Answer: Yes, if it has no somatic component, its materials are in hand, and it takes no more than a standard
      action. It needs a Concentration check at DC 20 + the spell's level. Whoever pins you may keep you from speaking.

      Given the creature is grappling
      When I cast a spell under pressure
      Then it is allowed

    Scenario: Must a spell's materials be in hand to cast in a grapple?
      Answer: Yes. Any material component or focus has to be in hand. Getting one out takes a full-round action.

      Given the aim is to get out a spell component
      When I grapple
      Then it takes a full-round action

    Scenario: Does casting while grappling need a Concentration check?
      Answer: Yes. The DC is 20 + the spell's level, and the spell can have no somatic component.

      Given the creature is grappling
      When I cast a spell under pressure
      Then "held.grappling" applies
      And the verdict includes "no somatic component"

    Scenario: Can I cast a spell while entangled?
      Answer: Yes, if you make a Concentration check at DC 15 + the spell's level.

      Given the creature is entangled
      When I cast a spell under pressure
      Then it is allowed

    Scenario: Does casting while entangled need a Concentration check?
      Answer: Yes. The DC is 15 + the spell's level.

      Given the creature is entangled
      When I cast a spell under pressure
      Then "held.entangled" applies

  @entry:concentration @for:turn
  Rule: Keeping a spell up
    Source: Combat I > Standard Actions > Cast a Spell

    Scenario: Does concentrating on a spell take a standard action?
      Answer: Yes. Keeping a spell up takes a standard action each round, and does not provoke.

      Given the turn includes maintaining a spell and attacking
      When I take my turn
      Then it is not allowed

    Scenario: Does concentrating on a spell provoke?
      Answer: No. Keeping a spell up takes a standard action each round, but provokes no attack of opportunity.

      Given the turn includes maintaining a spell
      When I ask what it provokes
      Then no attack of opportunity is provoked
