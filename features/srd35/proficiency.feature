Feature: Proficiency
  Source: Equipment > Weapons > Weapon Categories

  @for:class-training
  Rule: Weapon Proficiency
    Also called: nonproficiency, not proficient, simple weapons, martial weapons, exotic weapons, weapon familiarity
    In brief: -4 to hit with a weapon that you are not proficient with.

    Weapons are simple, martial or exotic. You take -4 on attack rolls with one that you are not proficient with.

    - Barbarians, fighters, paladins and rangers know all simple and martial weapons.
    - Clerics and sorcerers know all simple weapons.
    - Bards know those, and the longsword, rapier, sap, short sword, shortbow and whip.
    - Rogues know those, and the hand crossbow, rapier, sap, shortbow and short sword. The chapter on equipment denies
      them some simple weapons, but the class and the feat give them all.
    - Druids know the club, dagger, dart, quarterstaff, scimitar, sickle, shortspear, sling and spear.
    - Monks know the club, dagger, handaxe, javelin, kama, nunchaku, quarterstaff, sai, shuriken, siangham, sling, and
      light and heavy crossbows.
    - Wizards know the club, dagger, quarterstaff, and light and heavy crossbows.

    A composite bow counts as the plain one. Elves know the longsword, rapier, longbow and shortbow. To dwarves the
    waraxe and the urgrosh are martial weapons, and to gnomes so is the hooked hammer. A bastard sword is
    martial in two hands, and so is a waraxe to a Medium wielder.

    The table lists the unarmed strike as a simple weapon, and the druid's, monk's and wizard's lists leave it out. The
    text does not say whether that is meant to cost them -4.

    @clause:training.simple
    Scenario: Every class but druids, monks and wizards knows all simple weapons
      Given the weapon is a simple one
      And the character's class is barbarian, bard, cleric, fighter, paladin, ranger, rogue or sorcerer
      Then the class is trained in it

    @clause:training.martial
    Scenario: Barbarians, fighters, paladins and rangers know all martial weapons
      Given the weapon is a martial one
      And the character's class is barbarian, fighter, paladin or ranger
      Then the class is trained in it

    @clause:training.two-hands
    Scenario: A bastard sword or a waraxe is a martial weapon in two hands
      Source: Equipment > Weapons > Weapon Descriptions
      Given the weapon is a bastard sword or dwarven waraxe
      And the weapon is held in two hands
      And the character's class is barbarian, fighter, paladin or ranger
      Then the class is trained in it

    @clause:training.listed
    Scenario Outline: A <class> knows <what>
      Source: Classes
      Given the character's class is <class>
      And the weapon is a <weapons>
      Then the class is trained in it

      Examples:
        | what                            | class  | weapons                                                      |
        | three swords                    | bard   | longsword, rapier or short sword                             |
        | the sap, shortbow and whip      | bard   | sap, shortbow, composite shortbow or whip                    |
        | the rapier, short sword and sap | rogue  | rapier, short sword or sap                                   |
        | the shortbow and hand crossbow  | rogue  | shortbow, composite shortbow or hand crossbow                |
        | a few rustic weapons            | druid  | club, dagger, dart, quarterstaff or sling                    |
        | two blades and two spears       | druid  | scimitar, sickle, shortspear or spear                        |
        | the special monk weapons        | monk   | kama, nunchaku, quarterstaff, sai, shuriken or siangham      |
        | a few common weapons            | monk   | club, dagger, handaxe, javelin or sling                      |
        | light and heavy crossbows       | monk   | light crossbow or heavy crossbow                             |
        | only five weapons               | wizard | club, dagger, quarterstaff, light crossbow or heavy crossbow |

    @clause:training.unknown
    Scenario: It takes a class and something to be proficient with
      Given the character's class is not known or nothing is held or worn
      Then whether the class is proficient is not settled

    @clause:training.several
    Scenario Outline: It takes one piece of gear at a time, and not <what>
      Given <one>
      And <other>
      Then whether the class is proficient is not settled

      Examples:
        | what                  | one                            | other                             |
        | a weapon and armor    | a weapon is named              | the armor's own bonus is given    |
        | a weapon and a shield | a weapon is named              | the character carries some shield |
        | armor and a shield    | the armor's own bonus is given | the character carries some shield |

    @clause:training.unarmed
    Scenario: The text is unclear on unarmed strikes, for the classes with short lists
      Given the weapon is an unarmed strike
      And the character's class is druid, monk or wizard
      Then whether the class is proficient is not settled

    Scenario Outline: Questions with no single answer
      Given the character's class is <class>
      And <gear>
      When I look up a class's training
      Then whether the class is proficient is not settled

      Examples:
        | class  | gear                                                                  |
        | wizard | the weapon is a dagger and the character wears chainmail              |
        | wizard | the weapon is a dagger and the character carries a buckler            |
        | rogue  | the character wears leather armor and the character carries a buckler |
        | druid  | the weapon is an unarmed strike                                       |
        | monk   | the weapon is an unarmed strike                                       |
        | wizard | the weapon is an unarmed strike                                       |

    Scenario: A fighter's fists
      Given the character's class is fighter and the weapon is an unarmed strike
      When I look up a class's training
      Then the class is trained in it

    @clause:training.nothing
    Scenario: No weapon, armor or shield is named
      Given no weapon is named and the armor is of no category and the character carries no shield
      Then nothing is held or worn

    Scenario Outline: Half a question
      Given <detail>
      When I look up a class's training
      Then whether the class is proficient is not settled

      Examples:
        | detail                        |
        | the weapon is a club          |
        | the character's class is bard |

    @clause:training.caveat
    Scenario: A race or a feat may give what a class does not
      Given the class is not trained in it
      Then note: elves, dwarves and gnomes know some more weapons, and a feat can give any proficiency

    Scenario Outline: Who knows what
      Given the character's class is <class> and the weapon is a <weapon>
      When I look up a class's training
      Then the class <is> trained in it
      And "training.caveat" <applies>

      Examples:
        | class     | weapon             | is     | applies        |
        | cleric    | morningstar        | is     | does not apply |
        | cleric    | longsword          | is not | applies        |
        | fighter   | whip               | is not | applies        |
        | wizard    | morningstar        | is not | applies        |
        | wizard    | rapier             | is not | applies        |
        | bard      | greataxe           | is not | applies        |
        | rogue     | longsword          | is not | applies        |
        | druid     | longbow            | is not | applies        |
        | monk      | spear              | is not | applies        |
        | cleric    | hand crossbow      | is not | applies        |
        | wizard    | sling              | is not | applies        |
        | fighter   | kama               | is not | applies        |
        | druid     | light crossbow     | is not | applies        |
        | barbarian | heavy mace         | is     | does not apply |
        | bard      | heavy mace         | is     | does not apply |
        | fighter   | heavy mace         | is     | does not apply |
        | paladin   | heavy mace         | is     | does not apply |
        | ranger    | heavy mace         | is     | does not apply |
        | rogue     | heavy mace         | is     | does not apply |
        | sorcerer  | heavy mace         | is     | does not apply |
        | barbarian | greataxe           | is     | does not apply |
        | fighter   | greataxe           | is     | does not apply |
        | paladin   | greataxe           | is     | does not apply |
        | ranger    | greataxe           | is     | does not apply |
        | bard      | longsword          | is     | does not apply |
        | bard      | rapier             | is     | does not apply |
        | bard      | short sword        | is     | does not apply |
        | bard      | sap                | is     | does not apply |
        | bard      | shortbow           | is     | does not apply |
        | bard      | composite shortbow | is     | does not apply |
        | bard      | whip               | is     | does not apply |
        | rogue     | rapier             | is     | does not apply |
        | rogue     | short sword        | is     | does not apply |
        | rogue     | sap                | is     | does not apply |
        | rogue     | shortbow           | is     | does not apply |
        | rogue     | composite shortbow | is     | does not apply |
        | rogue     | hand crossbow      | is     | does not apply |
        | druid     | club               | is     | does not apply |
        | druid     | dagger             | is     | does not apply |
        | druid     | dart               | is     | does not apply |
        | druid     | quarterstaff       | is     | does not apply |
        | druid     | sling              | is     | does not apply |
        | druid     | scimitar           | is     | does not apply |
        | druid     | sickle             | is     | does not apply |
        | druid     | shortspear         | is     | does not apply |
        | druid     | spear              | is     | does not apply |
        | monk      | kama               | is     | does not apply |
        | monk      | nunchaku           | is     | does not apply |
        | monk      | quarterstaff       | is     | does not apply |
        | monk      | sai                | is     | does not apply |
        | monk      | shuriken           | is     | does not apply |
        | monk      | siangham           | is     | does not apply |
        | monk      | club               | is     | does not apply |
        | monk      | dagger             | is     | does not apply |
        | monk      | handaxe            | is     | does not apply |
        | monk      | javelin            | is     | does not apply |
        | monk      | sling              | is     | does not apply |
        | monk      | light crossbow     | is     | does not apply |
        | monk      | heavy crossbow     | is     | does not apply |
        | wizard    | club               | is     | does not apply |
        | wizard    | dagger             | is     | does not apply |
        | wizard    | quarterstaff       | is     | does not apply |
        | wizard    | light crossbow     | is     | does not apply |
        | wizard    | heavy crossbow     | is     | does not apply |

    Scenario Outline: A hand and a half
      Given the character's class is <class> and the weapon is a <weapon> and the weapon is held in <hands>
      When I look up a class's training
      Then the class <is> trained in it

      Examples:
        | class     | weapon         | hands     | is     |
        | fighter   | bastard sword  | one hand  | is not |
        | fighter   | bastard sword  | two hands | is     |
        | barbarian | dwarven waraxe | two hands | is     |
        | paladin   | bastard sword  | two hands | is     |
        | ranger    | bastard sword  | two hands | is     |
        | cleric    | bastard sword  | two hands | is not |
        | fighter   | spiked chain   | two hands | is not |

  @for:class-training
  Rule: Armor Proficiency
    Source: Equipment > Armor > Armor Qualities
    Also called: armour proficiency, nonproficient with armor, druids and metal armor

    Anyone can wear any armor. Without proficiency, its check penalty also applies to your attack rolls, and to every
    check that is based on Strength or Dexterity. The same goes for a shield, and the two add.

    - Fighters know all armor and all shields. No other class knows the tower shield.
    - Clerics and paladins know all armor, and shields.
    - Barbarians and druids know light and medium armor, and shields.
    - Bards and rangers know light armor, and shields. The feat for medium armor lists bards too, but we follow the
      class.
    - Rogues know light armor, but no shield.
    - Monks, sorcerers and wizards know no armor or shield.

    A druid must not wear metal. That leaves padded, leather and hide armor, and wooden shields. One who breaks the
    rule loses her druid spells, and her supernatural and spell-like class abilities, until 24 hours after she stops.

    @clause:training.armor
    Scenario Outline: The classes that know <category> armor
      Source: Classes
      Given the armor is <category> armor
      And the character's class is <classes>
      Then the class is trained in it

      Examples:
        | category | classes                                                           |
        | light    | barbarian, bard, cleric, druid, fighter, paladin, ranger or rogue |
        | medium   | barbarian, cleric, druid, fighter or paladin                      |
        | heavy    | cleric, fighter or paladin                                        |

    @clause:training.shield
    Scenario: Most classes that wear armor know shields
      Source: Classes
      Given the character carries some shield
      And the character's class is barbarian, bard, cleric, druid, fighter, paladin or ranger
      Then the class is trained in it

    @clause:training.tower-shield
    Scenario: Only fighters know the tower shield
      Source: Classes
      Given the character carries a tower shield and the character's class is not fighter
      Then "training.shield" is set aside

    @clause:training.druid
    Scenario: A druid must not wear metal
      Source: Classes I > Druid
      Given the character's class is druid
      And the armor is made of metal or the shield is made of metal
      Then it is not allowed: a druid may wear only padded, leather or hide armor, and carry only a wooden shield

    Scenario Outline: Who wears what
      Given the character's class is <class> and the character <gear>
      When I look up a class's training
      Then the class <is> trained in it
      And it is allowed

      Examples:
        | class     | gear                          | is     |
        | wizard    | wears leather armor           | is not |
        | ranger    | wears a breastplate           | is not |
        | barbarian | wears full plate              | is not |
        | rogue     | carries a buckler             | is not |
        | paladin   | carries a tower shield        | is not |
        | fighter   | carries a tower shield        | is     |
        | barbarian | wears leather armor           | is     |
        | bard      | wears leather armor           | is     |
        | cleric    | wears leather armor           | is     |
        | druid     | wears leather armor           | is     |
        | fighter   | wears leather armor           | is     |
        | paladin   | wears leather armor           | is     |
        | ranger    | wears leather armor           | is     |
        | rogue     | wears leather armor           | is     |
        | barbarian | wears hide armor              | is     |
        | cleric    | wears hide armor              | is     |
        | druid     | wears hide armor              | is     |
        | fighter   | wears hide armor              | is     |
        | paladin   | wears hide armor              | is     |
        | cleric    | wears full plate              | is     |
        | fighter   | wears full plate              | is     |
        | paladin   | wears full plate              | is     |
        | barbarian | carries a light wooden shield | is     |
        | bard      | carries a light wooden shield | is     |
        | cleric    | carries a light wooden shield | is     |
        | druid     | carries a light wooden shield | is     |
        | paladin   | carries a light wooden shield | is     |
        | ranger    | carries a light wooden shield | is     |

    Scenario: Can a druid wear metal armor?
      Answer: No. A druid may wear only padded, leather or hide armor, and carry only a wooden shield.

      Given the character's class is druid and the character wears a chain shirt
      When I look up a class's training
      Then it is not allowed

    Scenario: A druid with a steel shield
      Given the character's class is druid and the character carries a light steel shield
      When I look up a class's training
      Then it is not allowed
