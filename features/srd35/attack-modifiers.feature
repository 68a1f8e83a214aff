@for:attack
Feature: The attacker's condition
  Source: Combat II > Table: Attack Roll Modifiers

  Rule: Attack Modifiers
    Source: Combat II > Favorable and Unfavorable Conditions
    Also called: combat modifiers, attack roll modifiers, AC modifiers, armor class modifiers, situational modifiers
    In brief: To hit: flanking, charging or invisible +2; higher ground +1 in melee; prone or squeezing -4. AC in melee
    / at range: prone -4 / +4; kneeling -2 / +2; helpless or pinned -4 / 0; stunned, blind or cowering -2.

    The attacker:

    - Flanking: +2 in melee. On higher ground: +1 in melee.
    - Invisible: +2, but not against the blinded. The target has no Dexterity bonus.
    - Dazzled: -1. Shaken or frightened: -2. Entangled: -2, and -4 Dexterity. Squeezing: -4.
    - Prone: -4 in melee. At range it can use only a crossbow or shuriken, at no penalty.

    The target's AC:

    - Behind cover: +4. Squeezing: -4. Entangled: -4 Dexterity.
    - Prone: -4 in melee, +4 at range. Kneeling or sitting: -2 in melee, +2 at range.
    - Blinded, cowering or stunned: -2, and no Dexterity bonus.
    - Flat-footed, or grappling someone else: no Dexterity bonus. A shot strikes a grappler at random.
    - Concealed or invisible: no change, but see Concealment.
    - Helpless or pinned: -4 in melee, and its Dexterity counts as 0.

    These add together. There is no facing, and so no bonus for striking from behind.

    Scenario: Different modifiers add up
      Given the attacker is flanking
      And the attacker is on higher ground
      And the attacker is shaken and dazzled
      And the target is stunned and prone
      When I attack
      Then the attack modifier is 0
      And the AC modifier is -6

  Rule: Higher Ground
    Source: Combat II > Table: Attack Roll Modifiers
    Also called: high ground, height advantage, elevation

    An attacker on higher ground has +1 on melee attacks. Its ranged attacks gain nothing, and its AC does not change.

    @clause:high-ground
    Scenario: Higher ground helps a melee attack
      Given the attacker is on higher ground
      And a melee attack
      Then +1 to hit

    Scenario: Does higher ground help a melee attack?
      Answer: Yes. It gives +1 on melee attack rolls.

      Given the attacker is on higher ground
      And a melee attack
      When I attack
      Then the attack modifier is +1

    Scenario: Does higher ground help a ranged attack?
      Answer: No. Its +1 is for melee attacks only.

      Given the attacker is on higher ground
      And a ranged attack
      When I attack
      Then the attack modifier is 0

    Scenario: Does higher ground raise my AC?
      Answer: No. It gives +1 on your melee attacks, and nothing to AC.

      Given the attacker is on higher ground
      And the AC in question is the attacker's own
      When I attack
      Then the AC modifier is 0

  @entry:dazzled,shaken,frightened,sickened,entangled,squeezing
  Rule: Conditions that spoil the aim
    Source: Combat II > Table: Attack Roll Modifiers; Conditions

    @clause:aim
    Scenario Outline: An attacker who is <state> is at <penalty>
      Given the attacker is <state>
      Then <penalty> to hit

      Examples:
        | state     | penalty |
        | dazzled   | -1      |
        | sickened  | -2      |
        | entangled | -2      |
        | squeezing | -4      |

    @clause:fear-spoils-aim
    Scenario: A shaken or frightened attacker is at -2
      Given the attacker is shaken or frightened
      Then -2 to hit

    Scenario Outline: A swing in a bad state
      Given the attacker is <state>
      And a melee attack
      When I attack
      Then the attack modifier is <change>

      Examples:
        | state                 | change |
        | dazzled               | -1     |
        | sickened              | -2     |
        | entangled             | -2     |
        | squeezing             | -4     |
        | shaken                | -2     |
        | frightened            | -2     |
        | shaken and frightened | -2     |
        | deafened              | 0      |
        | kneeling              | 0      |

    Scenario: Do the penalties for being shaken and sickened add up?
      Answer: Yes. They are different conditions, so the attack roll is at -4.

      Given the attacker is shaken and sickened
      When I attack
      Then the attack modifier is -4

  @entry:entangled,fatigued,exhausted
  Rule: Lost Strength and Dexterity come off the attack roll
    Source: Conditions

    Each 2 points of an ability are 1 point of its modifier. Exhaustion takes the place of fatigue.

    @clause:weak.entangled
    Scenario: An entangled attacker's -4 Dexterity costs 2 more
      Given the attacker is entangled
      And a ranged attack
      Then -2 to hit

    @clause:weak.finesse
    Scenario: It does so in melee too, with Weapon Finesse
      Given the attacker is entangled
      And a melee attack
      And the attacker has Weapon Finesse
      And the weapon has the property finesse or no weapon is named
      Then -2 to hit

    Scenario Outline: Finesse in a web
      Given the attacker is <state>
      And the attacker has Weapon Finesse
      And the weapon is a <weapon>
      And a <kind> attack
      When I attack
      Then the attack modifier is <change>

      Examples:
        | state     | weapon   | kind   | change |
        | entangled | rapier   | melee  | -4     |
        | entangled | greataxe | melee  | -2     |
        | entangled | dagger   | ranged | -4     |
        | deafened  | rapier   | melee  | 0      |

    @clause:weak.fatigued
    Scenario: Fatigue takes 2 from Strength and Dexterity
      Given the attacker is fatigued
      But the attacker is not exhausted
      Then -1 to hit

    @clause:weak.exhausted
    Scenario: Exhaustion takes 6 from Strength and Dexterity
      Given the attacker is exhausted
      Then -3 to hit

    Scenario Outline: Weary or tangled
      Given the attacker is <state>
      And <attack>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | state                  | attack                                             | change |
        | entangled              | a ranged attack                                    | -4     |
        | entangled              | a melee attack and the attacker has Weapon Finesse | -4     |
        | fatigued               | a melee attack                                     | -1     |
        | exhausted              | a ranged attack                                    | -3     |
        | fatigued and exhausted | a melee attack                                     | -3     |

  @entry:prone
  Rule: Attacking from the ground
    The list of conditions allows a prone attacker only a crossbow. The table of attack modifiers adds shuriken, and we
    follow the table. A ray is no weapon, so we do not bar it.

    @clause:prone.swing
    Scenario: A prone attacker is at -4 in melee
      Given a prone attacker
      And a melee attack
      Then -4 to hit

    @clause:prone.no-shot
    Scenario: Most ranged weapons cannot be used while prone
      Given a prone attacker
      And a ranged attack
      And a weapon is named or the weapon is thrown
      But the weapon does not have the property crossbow
      Then it is not allowed: a prone attacker can use no ranged weapon but a crossbow or shuriken

    @clause:prone.shuriken @reading
    Scenario: Shuriken can be thrown while prone
      Given the weapon is a shuriken
      Then "prone.no-shot" is set aside

    @clause:prone.which-weapon
    Scenario: A prone shooter needs the right weapon
      Given a prone attacker
      And a ranged attack
      And no weapon is named
      But not a touch attack
      Then the verdict says: a prone attacker can shoot only with a crossbow or shuriken

    Scenario Outline: Weapons that work from the ground
      Given a prone attacker
      And the weapon is a <weapon>
      When I attack
      Then it is allowed
      And the attack modifier is <change>
      And "prone.which-weapon" does not apply

      Examples:
        | weapon         | change |
        | longsword      | -4     |
        | light crossbow | 0      |
        | shuriken       | 0      |

    Scenario Outline: With no weapon named
      Given <scene>
      When I attack
      Then it is allowed
      And "prone.which-weapon" <outcome>

      Examples:
        | scene                                                   | outcome        |
        | a prone attacker and a ranged attack                    | applies        |
        | a prone attacker and a ranged attack and a touch attack | does not apply |
        | a prone attacker and a melee attack                     | does not apply |
        | a ranged attack                                         | does not apply |

    Scenario: Can I shoot a bow while prone?
      Answer: No. A prone attacker can use no ranged weapon but a crossbow or shuriken.

      Given a prone attacker
      And the weapon is a longbow
      When I attack
      Then it is not allowed

    Scenario: Can I throw a weapon while prone?
      Answer: No, unless it is a shuriken.

      Given a prone attacker
      And the weapon is thrown
      When I attack
      Then it is not allowed

  @entry:stunned,dazed,cowering,nauseated,panicked,fascinated,pinned,helpless
  Rule: Those who cannot attack at all
    Source: Conditions; Combat II > Grapple

    @clause:no-attack
    Scenario Outline: Nobody attacks while <state>
      Given the attacker is <state>
      Then it is not allowed: an attacker who is <state> cannot attack

      Examples:
        | state      |
        | stunned    |
        | dazed      |
        | cowering   |
        | nauseated  |
        | panicked   |
        | fascinated |
        | pinned     |
        | helpless   |
        | turned     |
        | dead       |

    @clause:unwilling.confused
    Scenario: The confused attack only as the dice say
      Given the attacker is confused
      Then the verdict says: only if its d% roll allows, or to strike back at an attacker

    @clause:unwilling.frightened
    Scenario: The frightened fight only when cornered
      Given the attacker is frightened
      Then the verdict says: a frightened creature fights only if it cannot flee

    Scenario Outline: An unwilling fighter
      Given the attacker is <state>
      When I attack
      Then "unwilling.confused" <confused>
      And "unwilling.frightened" <frightened>

      Examples:
        | state      | confused       | frightened     |
        | confused   | applies        | does not apply |
        | frightened | does not apply | applies        |

    Scenario Outline: In no state to fight
      Given the attacker is <state>
      When I attack
      Then it is <result>

      Examples:
        | state      | result      |
        | stunned    | not allowed |
        | dazed      | not allowed |
        | cowering   | not allowed |
        | nauseated  | not allowed |
        | panicked   | not allowed |
        | fascinated | not allowed |
        | pinned     | not allowed |
        | paralyzed  | not allowed |
        | turned     | not allowed |
        | dead       | not allowed |
        | staggered  | allowed     |
        | frightened | allowed     |

  @entry:attacks-of-opportunity
  Rule: Attacks that cannot be attacks of opportunity
    Source: Combat I > Attacks of Opportunity

    @clause:no-opening.ranged
    Scenario: An attack of opportunity is a melee attack
      Given the attack is an attack of opportunity
      And a ranged attack
      Then it is not allowed: an attack of opportunity is a melee attack

    @clause:no-opening.flat-footed
    Scenario: The flat-footed make none without Combat Reflexes
      Given the attack is an attack of opportunity
      And the attacker is flat-footed
      But the attacker does not have Combat Reflexes
      Then it is not allowed: a flat-footed character makes no attacks of opportunity

    @clause:no-opening.no-threat
    Scenario: A grappler or a whip threatens nothing
      Given the attack is an attack of opportunity
      And the attacker is grappling or the weapon is a whip
      Then it is not allowed: whoever is grappling, or holds only a whip, threatens no squares

    @clause:no-opening.unarmed
    Scenario: The unarmed make none without Improved Unarmed Strike
      Given the attack is an attack of opportunity
      And an unarmed attack or the weapon is an unarmed strike
      But the attacker does not have Improved Unarmed Strike
      Then it is not allowed: an unarmed character makes no attacks of opportunity

    Scenario Outline: A foe drops its guard
      Given the attack is an attack of opportunity
      And <scene>
      When I attack
      Then it is <result>

      Examples:
        | scene                                                          | result      |
        | a ranged attack                                                | not allowed |
        | the attacker is flat-footed                                    | not allowed |
        | the attacker is grappling                                      | not allowed |
        | the weapon is a whip                                           | not allowed |
        | an unarmed attack                                              | not allowed |
        | the weapon is an unarmed strike                                | not allowed |
        | the weapon is a longsword                                      | allowed     |
        | the attacker is flat-footed and has Combat Reflexes            | allowed     |
        | an unarmed attack and the attacker has Improved Unarmed Strike | allowed     |

    Scenario: An ordinary attack is not held to that
      Given the attacker is flat-footed
      When I attack
      Then it is allowed

  @entry:grappling
  Rule: Attacking from inside a grapple
    Source: Combat II > Grapple > If You're Grappling

    We take the target to be someone in the same grapple, since the text offers no attack on anyone else.

    @clause:grappler.penalty
    Scenario: An attack in a grapple is at -4
      Given the attacker is grappling
      Then -4 to hit
      And the verdict says: only against someone in the same grapple

    @clause:grappler.pinning
    Scenario: Whoever pins a foe uses no weapon
      Given the attacker holds the pin
      And a weapon is named
      But the weapon is not an unarmed strike
      Then it is not allowed: whoever pins a foe cannot draw or use a weapon

    @clause:grappler.light-only
    Scenario: Only a light weapon can be used in a grapple
      Given the attacker is grappling
      And the weapon is a one-handed weapon, the weapon is a two-handed weapon or a ranged attack
      Then it is not allowed: a grappler can attack only unarmed, or with a natural or a light weapon

    @clause:grappler.one-weapon
    Scenario: Nobody fights with two weapons in a grapple
      Given the attacker is grappling
      And the attacker fights with two weapons
      Then it is not allowed: a grappler cannot attack with two weapons, even light ones

    Scenario Outline: Holding a foe down
      Given the attacker is grappling
      And the target is pinned
      And <attack>
      When I attack
      Then it is <result>

      Examples:
        | attack                          | result      |
        | the weapon is a dagger          | not allowed |
        | the weapon is an unarmed strike | allowed     |
        | an unarmed attack               | allowed     |

    Scenario: A dagger in the clinch
      Given the attacker is grappling
      And the weapon is a dagger
      When I attack
      Then it is allowed
      And the attack modifier is -4
      And the verdict includes "in the same grapple"

    Scenario Outline: Too much weapon for a grapple
      Given the attacker is grappling
      And the weapon is a <weapon>
      When I attack
      Then it is not allowed

      Examples:
        | weapon    |
        | longsword |
        | greataxe  |
        | shortbow  |

    Scenario: Outside a grapple, two weapons are fine
      Given the attacker fights with two weapons
      When I attack
      Then it is allowed

    Scenario: Can I attack with two weapons while grappling?
      Answer: No, not even if both are light.

      Given the attacker is grappling
      And the attacker fights with two weapons
      When I attack
      Then it is not allowed

  @entry:charge
  Rule: The attack at the end of a charge
    Source: Combat II > Charge

    @clause:charge.bonus
    Scenario: A charge gives +2 to hit
      Given the attacker is charging
      Then +2 to hit
      And the verdict says: the charger has -2 AC until its next turn

    @clause:charge.melee-only
    Scenario: A charge ends in a melee attack
      Given the attacker is charging
      And a ranged attack
      Then it is not allowed: a charge ends in a single melee attack

    @clause:charge.exposed @group:foes-state
    Scenario: Whoever has charged is at -2 AC until its next turn
      Given the target has just charged
      Then AC -2

    Scenario: Two chargers meet
      Given the attacker is charging
      And the target has just charged
      When I attack
      Then it is allowed
      And the attack modifier is +2
      And the AC modifier is -2
      And the verdict includes "-2 AC until its next turn"

    Scenario: Nobody charges with a bow
      Given the attacker is charging
      And a ranged attack
      When I attack
      Then it is not allowed

    Scenario: Does the bonus for charging add to the bonus for flanking?
      Answer: Yes. Together they give +4.

      Given the attacker is charging
      And the attacker is flanking
      When I attack
      Then the attack modifier is +4

    Scenario: Does the AC penalty for charging last until my next turn?
      Answer: Yes. You are at -2 AC until your next turn starts.

      Given the target has just charged
      When I attack
      Then the AC modifier is -2

  @entry:aid-another
  Rule: Help from friends
    Source: Combat II > Aid Another

    @clause:aided.attack
    Scenario: Each friend's aid gives +2 to hit
      Given the number of friends aiding the attack is at least 1
      Then +2 to hit for each friend aiding the attack

    @clause:aided.ac
    Scenario: Each friend's aid gives +2 AC
      Given the number of friends aiding the target is at least 1
      Then +2 to AC for each friend aiding the target

    @clause:aided.failed
    Scenario: A helper who misses AC 10 gives nothing
      Given the helper's roll falls short of 10
      Then "aided.attack" and "aided.ac" are set aside

    @clause:aided.elsewhere
    Scenario: The help counts against only one foe
      Given the help was against another foe
      Then "aided.attack" and "aided.ac" are set aside

    Scenario Outline: Help that comes to nothing
      Given the number of friends aiding the attack is 1
      And the number of friends aiding the target is 1
      And <why>
      When I attack
      Then the attack modifier is 0
      And the AC modifier is 0

      Examples:
        | why                                 |
        | the helper's roll falls short of 10 |
        | the help was against another foe    |

    Scenario Outline: One helper on each side, or none
      Given the number of friends aiding the attack is <helpers>
      And the number of friends aiding the target is <helpers>
      When I attack
      Then "aided.attack" <outcome>
      And "aided.ac" <outcome>

      Examples:
        | helpers | outcome        |
        | 1       | applies        |
        | 0       | does not apply |

    Scenario: Two help the attacker, and three the target
      Given the number of friends aiding the attack is 2
      And the number of friends aiding the target is 3
      When I attack
      Then the attack modifier is +4
      And the AC modifier is +6

  @entry:energy-drained
  Rule: Negative levels spoil attacks
    Source: Conditions > Energy Drained

    @clause:drained.attack
    Scenario: Each negative level is -1 to hit
      Given the attacker's negative levels are at least 1
      Then hit goes down by the attacker's negative levels

    Scenario Outline: Touched by a wight
      Given the attacker's negative levels are <levels>
      When I attack
      Then the attack modifier is <change>
      And "drained.attack" <outcome>

      Examples:
        | levels | change | outcome        |
        | 2      | -2     | applies        |
        | 1      | -1     | applies        |
        | 0      | 0      | does not apply |

  @entry:rage
  Rule: Rage in an exchange of blows
    Source: Classes I > Barbarian

    @clause:raging.attack
    Scenario: A rage's +4 Strength gives +2 in melee
      Given the attacker has Rage
      And a melee attack
      Then +2 to hit

    @clause:raging.greater
    Scenario Outline: From level <level>, a rage gives 2 more Strength
      Given "raging.attack" applies
      And the class level is given
      And the class level is at least <level>
      Then +1 to hit

      Examples:
        | level |
        | 11    |
        | 20    |

    Scenario Outline: A barbarian of each level
      Given the attacker has Rage
      And a <kind> attack
      And the class level is <level>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | kind   | level | change |
        | melee  | 10    | +2     |
        | melee  | 11    | +3     |
        | melee  | 19    | +3     |
        | melee  | 20    | +4     |
        | ranged | 20    | 0      |

    @clause:raging.ac @group:foes-state
    Scenario: A raging target is at -2 AC
      Given the target has Rage
      Then AC -2

    Scenario Outline: Two barbarians in a rage
      Given the attacker has Rage
      And the target has Rage
      And a <kind> attack
      When I attack
      Then the attack modifier is <change>
      And the AC modifier is -2

      Examples:
        | kind   | change |
        | melee  | +2     |
        | ranged | 0      |

  @entry:flurry-of-blows
  Rule: A flurry costs accuracy
    Source: Classes I > Monk

    @clause:flurrying.penalty
    Scenario: A flurry of blows is at -2
      Given the attacker has Flurry of Blows
      Then -2 to hit

    @clause:flurrying.weapon
    Scenario: A flurry takes unarmed strikes or monk weapons
      Given the attacker has Flurry of Blows
      And a weapon is named
      But the weapon is not an unarmed strike
      And the weapon does not have the property monk
      Then it is not allowed: a flurry of blows takes unarmed strikes or monk weapons

    @clause:flurrying.armor
    Scenario: There is no flurry in armor
      Given the attacker has Flurry of Blows
      And the armor is light armor, the armor is medium armor or the armor is heavy armor
      Then it is not allowed: a monk in armor has no flurry of blows

    Scenario Outline: What a flurry can be made with
      Given the attacker has Flurry of Blows
      And <gear>
      When I attack
      Then it is <result>

      Examples:
        | gear                            | result      |
        | a melee attack                  | allowed     |
        | the weapon is an unarmed strike | allowed     |
        | the weapon is a kama            | allowed     |
        | the weapon is a longsword       | not allowed |
        | the character wears chain shirt | not allowed |
        | the character wears chainmail   | not allowed |
        | the character wears full plate  | not allowed |

    Scenario: Anyone else can swing a sword in armor
      Given the weapon is a longsword
      And the character wears full plate
      When I attack
      Then it is allowed

    @clause:flurrying.fifth
    Scenario: From 5th level, a flurry costs 1 less
      Given the attacker has Flurry of Blows
      And the class level is given
      And the class level is at least 5
      Then +1 to hit

    @clause:flurrying.ninth
    Scenario: From 9th level, a flurry costs nothing
      Given "flurrying.fifth" applies
      And the class level is at least 9
      Then +1 to hit

    Scenario Outline: A monk of each level
      Given the attacker has <feat>
      And <level>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | feat            | level                | change |
        | Flurry of Blows | a melee attack       | -2     |
        | Flurry of Blows | the class level is 4 | -2     |
        | Flurry of Blows | the class level is 5 | -1     |
        | Flurry of Blows | the class level is 8 | -1     |
        | Flurry of Blows | the class level is 9 | 0      |
        | Cleave          | the class level is 9 | 0      |

  Rule: Racial Bonuses in a Fight
    Source: Races
    Also called: racial attack bonus, dwarf against orcs, dodge bonus against giants

    - A dwarf has a +1 racial bonus on attacks against orcs and goblinoids.
    - A gnome has it against kobolds and goblinoids.
    - A halfling has it with thrown weapons and slings.
    - Dwarves and gnomes have a +4 dodge bonus to AC against giants.

    A character sheet may have these already, so they are named apart from the other modifiers.

    @clause:racial.dwarf
    Scenario: A dwarf has +1 against orcs and goblinoids
      Given the character is a dwarf
      And the target is an orc or the target is a goblinoid
      Then the verdict says: a dwarf adds its +1 racial bonus against this foe

    @clause:racial.gnome
    Scenario: A gnome has +1 against kobolds and goblinoids
      Given the character is a gnome
      And the target is a kobold or the target is a goblinoid
      Then the verdict says: a gnome adds its +1 racial bonus against this foe

    @clause:racial.halfling
    Scenario: A halfling has +1 with thrown weapons and slings
      Given the character is a halfling
      And the attack is a throw or the weapon is a sling
      Then the verdict says: a halfling adds its +1 racial bonus with this weapon

    @clause:racial.giants
    Scenario: Dwarves and gnomes have +4 AC against giants
      Given the attacker is of the giant type
      And the target is of dwarf or gnome stock
      And the target keeps its Dexterity bonus
      Then the verdict says: a dwarf or a gnome adds a +4 dodge bonus to AC against a giant

    Scenario Outline: Old enemies
      Given the character is a <race>
      And <scene>
      When I attack
      Then "racial.<clause>" <outcome>

      Examples:
        | race     | scene                     | clause   | outcome        |
        | dwarf    | the target is an orc      | dwarf    | applies        |
        | dwarf    | the target is a goblinoid | dwarf    | applies        |
        | dwarf    | the target is a kobold    | dwarf    | does not apply |
        | gnome    | the target is an orc      | dwarf    | does not apply |
        | gnome    | the target is a kobold    | gnome    | applies        |
        | gnome    | the target is a goblinoid | gnome    | applies        |
        | gnome    | the target is an orc      | gnome    | does not apply |
        | dwarf    | the target is a kobold    | gnome    | does not apply |
        | halfling | the weapon is thrown      | halfling | applies        |
        | halfling | the weapon is a sling     | halfling | applies        |
        | halfling | the weapon is a shortbow  | halfling | does not apply |
        | gnome    | the weapon is a sling     | halfling | does not apply |

    Scenario Outline: Under the club
      Given <attacker>
      And <target>
      And the target is <state>
      When I attack
      Then "racial.giants" <outcome>

      Examples:
        | attacker                          | target                                | state   | outcome        |
        | the attacker is of the giant type | the target is of dwarf or gnome stock | dazed   | applies        |
        | the attacker is of the giant type | the target is of dwarf or gnome stock | stunned | does not apply |
        | the attacker is of the giant type | a melee attack                        | dazed   | does not apply |
        | a melee attack                    | the target is of dwarf or gnome stock | dazed   | does not apply |
