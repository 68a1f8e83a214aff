@for:attack
Feature: The weapon and the attack roll
  Source: Equipment > Weapons

  @entry:weapon-focus,greater-weapon-focus
  Rule: A favored weapon
    Source: Feats > Weapon Focus; Greater Weapon Focus

    We take the attack to be with the chosen weapon. The greater feat cannot be had without the lesser.
    A stated roll is taken to include them already.

    @clause:focus.weapon
    Scenario: Weapon Focus gives +1
      Given the attacker has Weapon Focus or Greater Weapon Focus
      And the roll is not given
      Then +1 to hit

    @clause:focus.greater
    Scenario: Greater Weapon Focus gives +1 more
      Given the attacker has Greater Weapon Focus
      And the roll is not given
      Then +1 to hit

    @clause:focus.elsewhere
    Scenario: They help with only the chosen kind of weapon
      Given the favored weapon is of another kind
      Then "focus.weapon" and "focus.greater" are set aside

    Scenario: A swordsman with a borrowed axe
      Given the attacker has Greater Weapon Focus
      And the favored weapon is of another kind
      When I attack
      Then the attack modifier is 0

    Scenario: A stated total has the feats in it
      Given the attacker has Greater Weapon Focus
      And the roll is 17
      When I attack
      Then the attack modifier is 0

    Scenario Outline: Long practice
      Given the attacker has <feat>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | feat                 | change |
        | Weapon Focus         | +1     |
        | Greater Weapon Focus | +2     |

  @entry:attack-modifiers
  Rule: An unfamiliar or makeshift weapon
    Source: Equipment > Weapon Categories

    To use an improvised weapon is to be nonproficient with it, so the -4 counts once.

    @clause:unskilled.weapon @group:unskilled
    Scenario: A weapon used without proficiency is at -4
      Given the attacker lacks proficiency with the weapon
      Then -4 to hit

    @clause:unskilled.improvised @group:unskilled @group:improvised
    Scenario: An improvised weapon is at -4
      Given the weapon is improvised
      Then -4 to hit

    @clause:unskilled.hurled @group:improvised
    Scenario: A weapon that was not made for throwing is thrown at -4
      Given a ranged attack
      And the weapon is listed as melee
      But the weapon does not have the property thrown
      Then -4 to hit

    @clause:unskilled.javelin @group:unskilled
    Scenario: A javelin is at -4 in melee
      Given the weapon is a javelin
      And a melee attack
      Then -4 to hit

    @clause:unskilled.once
    Scenario: Nonproficiency counts once
      Then only the worst of "unskilled" counts

    @clause:unskilled.size
    Scenario: A weapon of the wrong size is at -2 for each step
      Given the number of size steps is at least 1
      Then -2 to hit for each size step

    @clause:unskilled.shuriken
    Scenario: A shuriken is no melee weapon
      Given the weapon is a shuriken
      And a melee attack
      Then it is not allowed: a shuriken cannot be used in melee

    Scenario Outline: Making do
      Given <scene>
      When I attack
      Then the attack modifier is <change>
      And it is allowed

      Examples:
        | scene                                                                       | change |
        | the attacker lacks proficiency with the weapon                              | -4     |
        | the weapon is improvised                                                    | -4     |
        | the weapon is improvised and the attacker lacks proficiency with the weapon | -4     |
        | the weapon is a javelin and a melee attack                                  | -4     |
        | the weapon is a javelin and a ranged attack                                 | 0      |
        | the number of size steps is 2                                               | -4     |

    Scenario Outline: One size off, or just right
      Given the number of size steps is <steps>
      When I attack
      Then "unskilled.size" <outcome>

      Examples:
        | steps | outcome        |
        | 1     | applies        |
        | 0     | does not apply |

    Scenario: Stabbing with a shuriken
      Given the weapon is a shuriken
      And a melee attack
      When I attack
      Then it is not allowed

  @entry:attack-modifiers
  Rule: Armor and shields that get in the way
    Source: Equipment > Armor

    @clause:hampered.armor
    Scenario: Armor worn without proficiency puts its check penalty on attacks
      Given the character lacks proficiency with the armor
      Then hit goes up by the armor's check penalty

    @clause:hampered.shield
    Scenario: A shield used without proficiency puts its check penalty on attacks
      Given the character lacks proficiency with the shield
      Then hit goes up by the shield's check penalty

    @clause:hampered.which
    Scenario: The penalty turns on the armor or the shield
      Given the character lacks proficiency with the armor or the character lacks proficiency with the shield
      And the character wears no armor
      And the character carries no shield
      Then the verdict says: the armor check penalty comes off the attack roll too

    @clause:hampered.tower
    Scenario: A tower shield costs 2 on attacks
      Given the character carries a tower shield
      Then -2 to hit

    @clause:hampered.buckler
    Scenario: A buckler costs 1 when its arm wields a weapon
      Given the character carries a buckler
      And the attacker fights with two weapons, the weapon is a two-handed weapon or the weapon is held in two hands
      And a melee attack
      Then -1 to hit

    Scenario Outline: Weighed down
      Given the character <gear>
      And <scene>
      When I attack
      Then the attack modifier is <change>
      And "hampered.which" does not apply

      Examples:
        | gear                   | scene                                                           | change |
        | wears full plate       | the character lacks proficiency with the armor                  | -6     |
        | wears full plate       | a melee attack                                                  | 0      |
        | carries a tower shield | the character lacks proficiency with the shield                 | -12    |
        | carries a tower shield | a melee attack                                                  | -2     |
        | carries a buckler      | the weapon is a greatsword                                      | -1     |
        | carries a buckler      | a melee attack and the weapon is held in two hands              | -1     |
        | carries a buckler      | the weapon is a dagger and the attack is made with the off hand | -9     |
        | carries a buckler      | the weapon is a longsword                                       | 0      |
        | carries a buckler      | the weapon is a longbow and the weapon is held in two hands     | 0      |
        | carries no shield      | the weapon is a greatsword                                      | 0      |

    Scenario Outline: With no armor or shield named
      Given the character lacks proficiency with the <thing>
      When I attack
      Then the verdict includes "armor check penalty"

      Examples:
        | thing  |
        | armor  |
        | shield |

  @entry:attack-modifiers
  Rule: Pulling a blow, or striking to kill
    Source: Combat I > Nonlethal Damage

    Improved Unarmed Strike's text says that nobody else can punch for lethal damage. We follow the combat chapter.

    @clause:pulled.penalty
    Scenario: A lethal weapon deals nonlethal damage at -4
      Given the damage is nonlethal
      And a melee attack
      But the weapon does not have the property nonlethal
      And not an unarmed attack
      Then -4 to hit

    @clause:pulled.ranged
    Scenario: Only a melee weapon can pull its blow
      Given the damage is nonlethal
      And a ranged attack
      But the weapon does not have the property nonlethal
      Then it is not allowed: only a melee weapon can deal nonlethal damage in place of lethal

    @clause:pulled.lethal
    Scenario: A fist or a nonlethal weapon deals lethal damage at -4
      Given the attacker strikes to kill
      And the weapon has the property nonlethal or an unarmed attack
      But the weapon is not a gauntlet
      Then -4 to hit

    @clause:pulled.trained
    Scenario: Improved Unarmed Strike deals lethal damage at no penalty
      Source: Feats > Improved Unarmed Strike
      Given the attacker has Improved Unarmed Strike
      And an unarmed attack or the weapon is an unarmed strike
      Then "pulled.lethal" is set aside

    Scenario Outline: Taking a prisoner
      Given the damage is nonlethal
      And <weapon>
      When I attack
      Then the attack modifier is <change>
      And it is <result>

      Examples:
        | weapon                    | change | result      |
        | the weapon is a longsword | -4     | allowed     |
        | the weapon is a sap       | 0      | allowed     |
        | an unarmed attack         | 0      | allowed     |
        | the weapon is a bolas     | 0      | allowed     |
        | the weapon is a longbow   | 0      | not allowed |

    Scenario Outline: Taking none
      Given the attacker strikes to kill
      And <weapon>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | weapon                                                                       | change |
        | an unarmed attack                                                            | -4     |
        | an unarmed attack and the weapon is a gauntlet                               | 0      |
        | an unarmed attack and the attacker has Improved Unarmed Strike               | 0      |
        | the weapon is an unarmed strike and the attacker has Improved Unarmed Strike | 0      |
        | the weapon is a sap and the attacker has Improved Unarmed Strike             | -4     |
        | the weapon is a longsword                                                    | 0      |

  @entry:attack-modifiers
  Rule: How far a melee attack reaches
    Source: Combat I > Melee Attacks; Equipment > Reach Weapons

    The limits are those of a Small or Medium attacker. A bigger one's reach varies with its build.

    @clause:melee-reach.near
    Scenario: A reach weapon cannot strike an adjacent foe
      Given a melee attack within 5 feet
      And the weapon has the property reach
      But the weapon is not a spiked chain
      And the weapon is not a whip
      Then it is not allowed: a reach weapon cannot strike an adjacent foe

    @clause:melee-reach.plain @group:out-of-reach
    Scenario: An ordinary weapon reaches 5 feet
      Given a melee attack beyond 5 feet
      But the weapon does not have the property reach
      Then it is not allowed: without a reach weapon, a Small or Medium attacker reaches only 5 feet

    @clause:melee-reach.long @group:out-of-reach
    Scenario: A reach weapon reaches 10 feet
      Given a melee attack beyond 10 feet
      And the weapon has the property reach
      But the weapon is not a whip
      Then it is not allowed: a reach weapon strikes only 10 feet away

    @clause:melee-reach.whip @group:out-of-reach
    Scenario: A whip reaches 15 feet
      Given the weapon is a whip
      And a melee attack beyond 15 feet
      Then it is not allowed: a whip reaches only 15 feet

    @clause:melee-reach.closing
    Scenario: An attacker who moves up strikes from where it stops
      Given the attacker is charging or the attacker moves up first
      Then "out-of-reach" is set aside

    @clause:melee-reach.big
    Scenario: A big attacker reaches further
      Given the attacker is Large, Huge, Gargantuan or Colossal or the attacker has a long natural reach
      Then "out-of-reach" is set aside

    @clause:melee-reach.tiny
    Scenario: A Tiny attacker must enter its target's square
      Given a melee attack
      And the attacker is Tiny, Diminutive or Fine
      Then the verdict says: it must first enter the square of its target, which provokes

    @clause:melee-reach.big-pole
    Scenario: A big attacker's reach weapon has a wider gap
      Given "melee-reach.big" applies
      And the weapon has the property reach
      Then the verdict says: most reach weapons strike out to twice its natural reach, but not within it

    Scenario Outline: The very small and the large
      Given the attacker is <size>
      And the weapon is a <weapon>
      When I attack
      Then "melee-reach.tiny" <tiny>
      And "melee-reach.big-pole" <big>

      Examples:
        | size       | weapon    | tiny           | big            |
        | Tiny       | longsword | applies        | does not apply |
        | Diminutive | longsword | applies        | does not apply |
        | Fine       | longsword | applies        | does not apply |
        | Tiny       | shortbow  | does not apply | does not apply |
        | Small      | longspear | does not apply | does not apply |
        | Large      | longsword | does not apply | does not apply |
        | Large      | longspear | does not apply | applies        |

    Scenario Outline: Within reach or not
      Given the weapon is a <weapon>
      And a melee attack <feet> feet away
      When I attack
      Then it is <result>

      Examples:
        | weapon       | feet | result      |
        | longsword    | 5    | allowed     |
        | longsword    | 6    | not allowed |
        | longspear    | 5    | not allowed |
        | longspear    | 6    | allowed     |
        | longspear    | 10   | allowed     |
        | longspear    | 11   | not allowed |
        | spiked chain | 5    | allowed     |
        | whip         | 5    | allowed     |
        | whip         | 15   | allowed     |
        | whip         | 16   | not allowed |

    Scenario: A sword is held to its own reach
      Given the weapon is a longsword
      And a melee attack 20 feet away
      When I attack
      Then "melee-reach.long" does not apply
      And "melee-reach.whip" does not apply

    Scenario: With no distance given, the target is taken to be in reach
      When I attack
      Then it is allowed

    Scenario Outline: A target 15 feet off
      Given a melee attack 15 feet away
      And <scene>
      When I attack
      Then it is <result>

      Examples:
        | scene                                 | result      |
        | the attacker is charging              | allowed     |
        | the attacker moves up first           | allowed     |
        | the attacker is Large                 | allowed     |
        | the attacker has a long natural reach | allowed     |
        | the attacker is Huge                  | allowed     |
        | the attacker is Gargantuan            | allowed     |
        | the attacker is Colossal              | allowed     |
        | the attacker is Medium                | not allowed |

    Scenario Outline: A reach weapon that is thrown has no reach to speak of
      Given the weapon is a <weapon>
      And a ranged attack <feet> feet away
      When I attack
      Then it is allowed

      Examples:
        | weapon    | feet |
        | longspear | 5    |
        | longspear | 20   |
        | whip      | 20   |

  @entry:masterwork
  Rule: A fine weapon helps the attack roll
    A stated roll or attack bonus is taken to include this already.

    @clause:fine.masterwork
    Scenario: A masterwork weapon gives +1
      Given the weapon is masterwork
      And the roll is not given
      Then a +1 enhancement bonus to hit

    @clause:fine.magic
    Scenario: A magic weapon adds its bonus
      Given the weapon's enhancement bonus is at least 1
      And the roll is not given
      Then hit goes up by the weapon's enhancement bonus, as an enhancement bonus

    Scenario Outline: Fine steel
      Given the weapon is masterwork
      And the weapon's enhancement bonus is <bonus>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | bonus | change |
        | 0     | +1     |
        | 2     | +2     |

    Scenario Outline: The least magic, or none
      Given the weapon's enhancement bonus is <bonus>
      When I attack
      Then "fine.magic" <outcome>

      Examples:
        | bonus | outcome        |
        | 1     | applies        |
        | 0     | does not apply |

    Scenario: A stated total has the weapon's bonus in it
      Given the weapon is masterwork
      And the weapon's enhancement bonus is 2
      And the roll is 17
      When I attack
      Then the attack modifier is 0

  @entry:attack-modifiers
  Rule: Poor ammunition, an unfolded net, and a bow that is too strong
    Source: Equipment > Weapon Descriptions

    @clause:ill-suited.stone
    Scenario: A stone from a sling is at -1
      Given the sling is loaded with a stone
      Then -1 to hit

    @clause:ill-suited.net
    Scenario: An unfolded net is at -4
      Given the weapon is a net
      And the net is unfolded
      Then -4 to hit

    @clause:ill-suited.bow
    Scenario: A composite bow rated above the archer's Strength bonus is at -2
      Given the weapon is a composite longbow or a composite shortbow
      And the Strength modifier is given
      And the Strength modifier is less than the strength rating
      Then -2 to hit

    Scenario: Out of bullets
      Given the weapon is a sling
      And the sling is loaded with a stone
      When I attack
      Then the attack modifier is -1

    Scenario Outline: Throwing at a foe 5 feet away
      Given the weapon is a <weapon>
      And the target is 5 feet away
      And <state>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | weapon  | state               | change |
        | net     | the net is unfolded | -4     |
        | net     | a ranged attack     | 0      |
        | javelin | the net is unfolded | 0      |

    Scenario Outline: A bow that is rated +3
      Given the weapon is a <weapon>
      And the strength rating is 3
      And <archer>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | weapon             | archer                     | change |
        | composite longbow  | the Strength modifier is 2 | -2     |
        | composite shortbow | the Strength modifier is 2 | -2     |
        | composite longbow  | the Strength modifier is 3 | 0      |
        | composite longbow  | a ranged attack            | 0      |
        | light crossbow     | the Strength modifier is 2 | 0      |
