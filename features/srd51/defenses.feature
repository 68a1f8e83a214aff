Feature: Creatures' defenses
  Source: Monsters

  @entry:resistance-and-vulnerability
  Rule: Resistance to one type of damage

    @clause:resists
    Scenario Outline: The target resists <type> damage
      Given the target resists <type>
      And <type> damage
      Then the target is resistant

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    @clause:resists-untyped @for:damage
    Scenario: Resistance needs the type of the damage
      Given the target resists acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing or thunder
      And damage of no stated type
      And the target is not resistant
      Then the verdict says: that leaves out the target's resistance, since no damage type was given

    Scenario Outline: Resistance to the type that is dealt
      Given the target resists <type>
      And the damage rolled is 11
      And <type> damage
      When I work out the damage
      Then the damage is 5
      And "resists-untyped" does not apply

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Resistance, when no type is given
      Given the target resists <type>
      And the damage rolled is 11
      When I work out the damage
      Then the damage is 11
      And the verdict includes "no damage type was given"

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Nothing is left out about resistance
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then "resists-untyped" <applies>

      Examples:
        | situation                                           | applies        |
        | a monster                                           | does not apply |
        | the target resists fire and cold damage             | does not apply |
        | the target resists fire and the target is resistant | does not apply |

  @entry:resistance-and-vulnerability
  Rule: Immunity to one type of damage

    @clause:immune-to
    Scenario Outline: The target is immune to <type> damage
      Given the target is immune to <type>
      And <type> damage
      Then the target is immune

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    @clause:immune-to-untyped @for:damage
    Scenario: Immunity needs the type of the damage
      Given the target is immune to acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing or thunder
      And damage of no stated type
      And the target is not immune
      Then the verdict says: that leaves out the target's immunity, since no damage type was given

    Scenario Outline: Immunity to the type that is dealt
      Given the target is immune to <type>
      And the damage rolled is 11
      And <type> damage
      When I work out the damage
      Then the damage is 0
      And "immune-to-untyped" does not apply

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Immunity, when no type is given
      Given the target is immune to <type>
      And the damage rolled is 11
      When I work out the damage
      Then the damage is 11
      And the verdict includes "no damage type was given"

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Nothing is left out about immunity
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then "immune-to-untyped" <applies>

      Examples:
        | situation                                             | applies        |
        | a monster                                             | does not apply |
        | the target is immune to fire and cold damage          | does not apply |
        | the target is immune to fire and the target is immune | does not apply |

  @entry:resistance-and-vulnerability
  Rule: Vulnerability to one type of damage

    @clause:vulnerable-to
    Scenario Outline: The target is vulnerable to <type> damage
      Given the target is vulnerable to <type>
      And <type> damage
      Then the target is vulnerable

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    @clause:vulnerable-to-untyped @for:damage
    Scenario: Vulnerability needs the type of the damage
      Given the target is vulnerable to acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing or thunder
      And damage of no stated type
      And the target is not vulnerable
      Then the verdict says: that leaves out the target's vulnerability, since no damage type was given

    Scenario Outline: Vulnerability to the type that is dealt
      Given the target is vulnerable to <type>
      And the damage rolled is 11
      And <type> damage
      When I work out the damage
      Then the damage is 22
      And "vulnerable-to-untyped" does not apply

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Vulnerability, when no type is given
      Given the target is vulnerable to <type>
      And the damage rolled is 11
      When I work out the damage
      Then the damage is 11
      And the verdict includes "no damage type was given"

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Nothing is left out about vulnerability
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then "vulnerable-to-untyped" <applies>

      Examples:
        | situation                                                     | applies        |
        | a monster                                                     | does not apply |
        | the target is vulnerable to fire and cold damage              | does not apply |
        | the target is vulnerable to fire and the target is vulnerable | does not apply |

  @entry:resistance-and-vulnerability
  Rule: A stat block gives its defenses

    Scenario Outline: A creature with no defenses
      Given the target is a Commoner
      And the damage rolled is 11
      And <type> damage
      When I work out the damage
      Then the damage is 11

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Blows against a Skeleton
      Given the target is a Skeleton
      And the damage rolled is 5
      And <type> damage
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | type        | damage |
        | bludgeoning | 10     |
        | poison      | 0      |
        | slashing    | 5      |

  @entry:resistance-and-vulnerability
  Rule: Some defenses hold only against nonmagical attacks
    A spell is always magical. Some of these defenses also fail against a silvered or an adamantine weapon.

    @clause:resists-nonmagical @for:damage,concentration @group:nonmagical-defenses
    Scenario Outline: The target resists nonmagical <type> attacks
      Given the target resists nonmagical <type>
      And <type> damage
      And the attack is nonmagical
      Then the target is resistant

      Examples:
        | type        |
        | bludgeoning |
        | piercing    |
        | slashing    |

    @clause:immune-to-nonmagical @for:damage,concentration @group:nonmagical-defenses
    Scenario Outline: The target is immune to nonmagical <type> attacks
      Given the target is immune to nonmagical <type>
      And <type> damage
      And the attack is nonmagical
      Then the target is immune

      Examples:
        | type        |
        | bludgeoning |
        | piercing    |
        | slashing    |

    @clause:nonmagical-overcome
    Scenario Outline: A weapon that is <metal> gets past the target's defense
      Given the target's defenses are overcome by <metal> weapons
      And the weapon is <metal>
      Then "nonmagical-defenses" is set aside

      Examples:
        | metal      |
        | silvered   |
        | adamantine |

    @clause:nonmagical-metal @for:damage
    Scenario Outline: The target's defense fails against <metal> weapons
      Given "nonmagical-defenses" applies
      And the target's defenses are overcome by <metal> weapons
      Then the verdict says: a magic weapon would get past its defense, and so would one that is <metal>

      Examples:
        | metal      |
        | silvered   |
        | adamantine |

    @clause:nonmagical-untyped @for:damage
    Scenario: A defense against nonmagical attacks needs the type of the damage
      Given the target resists nonmagical slashing or the target is immune to nonmagical slashing
      And damage of no stated type
      And the attack is nonmagical
      Then the verdict says: that leaves out the target's defense against nonmagical weapons, since no damage type was given

    Scenario Outline: Magic, and plain steel
      Given the target <defense> nonmagical <type>
      And the damage rolled is 11
      And <blow>
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | defense      | type        | blow                                         | damage |
        | resists      | bludgeoning | bludgeoning damage                           | 5      |
        | resists      | bludgeoning | bludgeoning damage and the attack is magical | 11     |
        | resists      | bludgeoning | fire damage                                  | 11     |
        | resists      | piercing    | piercing damage                              | 5      |
        | resists      | piercing    | piercing damage and the attack is magical    | 11     |
        | resists      | piercing    | fire damage                                  | 11     |
        | resists      | slashing    | slashing damage                              | 5      |
        | resists      | slashing    | slashing damage and the attack is magical    | 11     |
        | resists      | slashing    | fire damage                                  | 11     |
        | is immune to | bludgeoning | bludgeoning damage                           | 0      |
        | is immune to | bludgeoning | bludgeoning damage and the attack is magical | 11     |
        | is immune to | bludgeoning | fire damage                                  | 11     |
        | is immune to | piercing    | piercing damage                              | 0      |
        | is immune to | piercing    | piercing damage and the attack is magical    | 11     |
        | is immune to | piercing    | fire damage                                  | 11     |
        | is immune to | slashing    | slashing damage                              | 0      |
        | is immune to | slashing    | slashing damage and the attack is magical    | 11     |
        | is immune to | slashing    | fire damage                                  | 11     |

    Scenario Outline: A spell is magical
      Given the target is immune to nonmagical bludgeoning
      And bludgeoning damage
      And the damage rolled is 11
      And <spell>
      When I work out the damage
      Then the damage is 11

      Examples:
        | spell                               |
        | a spell attack                      |
        | the spell that is cast is Ice Storm |

    Scenario Outline: The right metal
      Given the target is immune to nonmagical slashing
      And the target's defenses are overcome by <weakness>
      And the damage rolled is 11
      And <blow>
      When I work out the damage
      Then the damage is <damage>
      And "nonmagical-metal" <told>

      Examples:
        | weakness           | blow                                         | damage | told           |
        | silvered weapons   | slashing damage and the weapon is silvered   | 11     | does not apply |
        | silvered weapons   | slashing damage and the weapon is adamantine | 0      | applies        |
        | magic alone        | slashing damage and the weapon is silvered   | 0      | does not apply |
        | adamantine weapons | slashing damage and the weapon is adamantine | 11     | does not apply |
        | adamantine weapons | slashing damage and the weapon is silvered   | 0      | applies        |
        | magic alone        | slashing damage and the weapon is adamantine | 0      | does not apply |

    Scenario Outline: A blow of no stated type
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then "nonmagical-untyped" <applies>

      Examples:
        | situation                                                 | applies        |
        | the target resists nonmagical slashing                    | applies        |
        | the target is immune to nonmagical slashing               | applies        |
        | a monster                                                 | does not apply |
        | the target resists nonmagical slashing and fire damage    | does not apply |
        | the target resists nonmagical slashing and a spell attack | does not apply |

  @entry:archmage
  Rule: The Archmage resists spells

    @clause:archmage-resists
    Scenario: The Archmage resists damage from spells
      Given the target is an Archmage
      And a spell attack or the spell's level is given or the spell's level is cantrip
      Then the target is resistant

    Scenario Outline: A blast at a great wizard
      Given the target is <creature>
      And the damage rolled is 11
      And <blow>
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | creature    | blow                                  | damage |
        | an Archmage | a spell attack                        | 5      |
        | an Archmage | the spell that is cast is Fireball    | 5      |
        | an Archmage | the spell that is cast is Acid Splash | 5      |
        | an Archmage | fire damage                           | 11     |
        | a Mage      | a spell attack                        | 11     |

  @entry:rakshasa
  Rule: The Rakshasa's weakness

    @clause:rakshasa-vulnerable @for:damage
    Scenario: The Rakshasa is vulnerable to some piercing weapons
      Given the target is a Rakshasa
      And piercing damage
      And the target is not vulnerable
      Then the verdict says: a Rakshasa takes double from a magic piercing weapon that a good creature wields, and that is not counted

    Scenario Outline: A thrust at a fiend
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then "rakshasa-vulnerable" <applies>

      Examples:
        | situation                                                                 | applies        |
        | the target is a Rakshasa and piercing damage                              | applies        |
        | the target is a Rakshasa and slashing damage                              | does not apply |
        | the target is a Wolf and piercing damage                                  | does not apply |
        | the target is a Rakshasa and piercing damage and the target is vulnerable | does not apply |

  @entry:clay-golem,iron-golem,flesh-golem,shambling-mound
  Rule: Some creatures are healed by one type of damage

    @clause:absorption @for:damage
    Scenario Outline: <Type> Absorption turns the damage into healing
      Given the target is <creature>
      And <type> damage
      Then the verdict says: it regains as many hit points as the <type> damage dealt, which is not counted here

      Examples:
        | type      | Type      | creature                         |
        | acid      | Acid      | a Clay Golem                     |
        | fire      | Fire      | an Iron Golem                    |
        | lightning | Lightning | a Flesh Golem or Shambling Mound |

    Scenario Outline: Feeding a golem
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then "absorption" <applies>

      Examples:
        | situation                                            | applies        |
        | the target is a Clay Golem and acid damage           | applies        |
        | the target is an Iron Golem and fire damage          | applies        |
        | the target is a Flesh Golem and lightning damage     | applies        |
        | the target is a Shambling Mound and lightning damage | applies        |
        | the target is a Clay Golem and cold damage           | does not apply |
        | the target is an Iron Golem and cold damage          | does not apply |
        | the target is a Flesh Golem and cold damage          | does not apply |
        | the target is a Wolf and acid damage                 | does not apply |
        | the target is a Wolf and fire damage                 | does not apply |
        | the target is a Wolf and lightning damage            | does not apply |

  @entry:falling
  Rule: A fall deals bludgeoning damage
    A fall is not an attack, so a defense against nonmagical attacks is no help.

    @clause:fall-defense @for:fall
    Scenario Outline: The creature <defense> the bludgeoning damage of a fall
      Given the target <defense> bludgeoning
      Then the target is <state>

      Examples:
        | state      | defense          |
        | resistant  | resists          |
        | immune     | is immune to     |
        | vulnerable | is vulnerable to |

    @clause:fall-vulnerable @for:fall
    Scenario: Vulnerability doubles the damage of a fall
      Given the target is vulnerable
      Then the verdict says: vulnerability to bludgeoning damage doubles what is rolled

    @clause:fall-never-prone @for:fall
    Scenario: A creature that is immune to being prone lands upright
      Given the target is immune to being prone
      And the dice of falling damage are at least 1
      Then "fall.prone" is set aside
      And it lands on its feet

    Scenario Outline: A long drop
      Given a fall of <feet> feet
      And <situation>
      When I fall
      Then the dice of falling damage are <dice>
      And it lands <how>
      And "fall.resisted" <halved>
      And "fall-vulnerable" <doubled>
      And "fall-never-prone" <upright>

      Examples:
        | feet | situation                                      | dice | how         | halved         | doubled        | upright        |
        | 30   | the target is a Wolf                           | 3    | prone       | does not apply | does not apply | does not apply |
        | 30   | the target resists bludgeoning                 | 3    | prone       | applies        | does not apply | does not apply |
        | 30   | the target is immune to bludgeoning            | 0    | on its feet | does not apply | does not apply | does not apply |
        | 30   | the target is a Skeleton                       | 3    | prone       | does not apply | applies        | does not apply |
        | 30   | the target is immune to nonmagical bludgeoning | 3    | prone       | does not apply | does not apply | does not apply |
        | 10   | the target is immune to being prone            | 1    | on its feet | does not apply | does not apply | applies        |
        | 5    | the target is immune to being prone            | 0    | on its feet | does not apply | does not apply | does not apply |

  @entry:conditions,saving-throws
  Rule: A creature needs no save against a condition that it is immune to

    @clause:never @for:save,cast
    Scenario Outline: The target is immune to being <condition>
      Given the target is immune to being <condition>
      And the save is against being <condition>
      Then the verdict says: the target is immune to being <condition>, so it needs no save against that
      And note: It still saves against any damage or other effect.

      Examples:
        | condition     |
        | blinded       |
        | charmed       |
        | deafened      |
        | exhausted     |
        | frightened    |
        | grappled      |
        | incapacitated |
        | invisible     |
        | paralyzed     |
        | petrified     |
        | poisoned      |
        | prone         |
        | restrained    |
        | stunned       |
        | unconscious   |

    Scenario Outline: A save that is not needed
      Given the target is immune to being <condition>
      And the save is against being <condition>
      When I make a saving throw
      Then the verdict includes "immune to being <condition>, so it needs no save"

      Examples:
        | condition     |
        | blinded       |
        | charmed       |
        | deafened      |
        | exhausted     |
        | frightened    |
        | grappled      |
        | incapacitated |
        | invisible     |
        | paralyzed     |
        | petrified     |
        | poisoned      |
        | prone         |
        | restrained    |
        | stunned       |
        | unconscious   |

    Scenario Outline: A save against some other condition
      Given the target is immune to being <condition>
      And the save is against being <threat>
      When I make a saving throw
      Then "never" does not apply

      Examples:
        | condition     | threat        |
        | blinded       | unconscious   |
        | charmed       | blinded       |
        | deafened      | charmed       |
        | exhausted     | deafened      |
        | frightened    | exhausted     |
        | grappled      | frightened    |
        | incapacitated | grappled      |
        | invisible     | incapacitated |
        | paralyzed     | invisible     |
        | petrified     | paralyzed     |
        | poisoned      | petrified     |
        | prone         | poisoned      |
        | restrained    | prone         |
        | stunned       | restrained    |
        | unconscious   | stunned       |

    Scenario: Charming a golem
      Given the target is an Iron Golem
      And the spell that is cast is Hypnotic Pattern
      When I make a saving throw
      Then "never.charmed" applies

  @entry:conditions
  Rule: A creature cannot have a condition that it is immune to
    A condition that the question gives is still counted, and the answer points out the immunity.

    @clause:cannot-be @for:attack,save
    Scenario Outline: The target cannot be <condition>
      Given the target is immune to being <condition>
      And the target is <condition>
      Then the verdict says: this takes the target to be <condition>, but it is immune to that condition

      Examples:
        | condition   |
        | blinded     |
        | grappled    |
        | paralyzed   |
        | petrified   |
        | prone       |
        | restrained  |
        | stunned     |
        | unconscious |

    Scenario Outline: A condition that does not fit
      Given a melee attack
      And the target is immune to being <condition>
      And the target is <condition>
      When I attack
      Then the verdict includes "to be <condition>, but it is immune"

      Examples:
        | condition   |
        | blinded     |
        | grappled    |
        | paralyzed   |
        | petrified   |
        | prone       |
        | restrained  |
        | stunned     |
        | unconscious |

    Scenario Outline: Some other condition
      Given a melee attack
      And the target is immune to being <condition>
      And the target is <other>
      When I attack
      Then "cannot-be" does not apply

      Examples:
        | condition   | other       |
        | blinded     | unconscious |
        | grappled    | blinded     |
        | paralyzed   | grappled    |
        | petrified   | paralyzed   |
        | prone       | petrified   |
        | restrained  | prone       |
        | stunned     | restrained  |
        | unconscious | stunned     |

  @entry:grappling,shoving
  Rule: Some creatures cannot be grappled or knocked prone

    @clause:immune-grapple @for:grapple
    Scenario: A creature that is immune to being grappled cannot be held
      Given the target is immune to being grappled
      Then it is not allowed: the target is immune to being grappled

    @clause:immune-shove @for:shove
    Scenario: A creature that is immune to being prone can only be pushed
      Given the target is immune to being prone
      Then the verdict says: this target is immune to being prone, so the shove can only push it

    Scenario Outline: Grabbing at a spirit
      Given the target is immune to being <condition>
      When I grapple
      Then it is <allowed>

      Examples:
        | condition | allowed     |
        | grappled  | not allowed |
        | prone     | allowed     |

    Scenario Outline: Tripping an ooze
      Given <situation>
      When I shove
      Then "immune-shove" <applies>
      And it is allowed

      Examples:
        | situation                           | applies        |
        | the target is immune to being prone | applies        |
        | the target is a Zombie              | does not apply |

  @entry:saving-throws,concentration
  Rule: A creature has its own bonus for each save
    A roll that you give is taken to include this bonus.

    @clause:own-save @for:save @group:own-saves
    Scenario Outline: The creature adds its own <Ability> save bonus if it rolls
      Given its own <Ability> save bonus is given
      And the ability is given
      And <save> save
      And it does not fail automatically
      Then the verdict says: its own <Ability> save bonus is {its own <Ability> save bonus}

      Examples:
        | ability | Ability   | save        |
        | str     | Strength  | a Strength  |
        | dex     | Dexterity | a Dexterity |

    @clause:own-bonus @for:save @group:own-saves
    Scenario Outline: The creature adds its own <Ability> save bonus
      Given its own <Ability> save bonus is given
      And the ability is given
      And <save> save
      Then the verdict says: its own <Ability> save bonus is {its own <Ability> save bonus}

      Examples:
        | ability | Ability      | save            |
        | con     | Constitution | a Constitution  |
        | int     | Intelligence | an Intelligence |
        | wis     | Wisdom       | a Wisdom        |
        | cha     | Charisma     | a Charisma      |

    @clause:own-concentration @for:concentration @group:concentration-save
    Scenario: The creature adds its own Constitution save bonus to keep a spell
      Given its own Constitution save bonus is given
      And "concentration.unhurt" does not apply or the damage rolled is not given
      Then the verdict says: its own Constitution save bonus is {its own Constitution save bonus}

    Scenario Outline: An Ogre saves
      Given the target is an Ogre
      And <save> save
      When I make a saving throw
      Then the verdict includes "<Ability> save bonus is <bonus>"
      And "<other>" does not apply

      Examples:
        | save            | Ability      | bonus | other         |
        | a Strength      | Strength     | +4    | own-bonus.cha |
        | a Dexterity     | Dexterity    | -1    | own-save.str  |
        | a Constitution  | Constitution | +3    | own-save.dex  |
        | an Intelligence | Intelligence | -3    | own-bonus.con |
        | a Wisdom        | Wisdom       | -2    | own-bonus.int |
        | a Charisma      | Charisma     | -2    | own-bonus.wis |

    Scenario Outline: No stat block, and so no bonus
      Given <save> save
      When I make a saving throw
      Then "own-saves" does not apply

      Examples:
        | save            |
        | a Strength      |
        | a Dexterity     |
        | a Constitution  |
        | an Intelligence |
        | a Wisdom        |
        | a Charisma      |

    Scenario Outline: No bonus helps a save that fails automatically
      Given the target is an Ogre
      And the target is stunned
      And <save> save
      When I make a saving throw
      Then "own-saves" does not apply

      Examples:
        | save        |
        | a Strength  |
        | a Dexterity |

    Scenario: The ability is not asked for just to give the bonus
      Given the target is an Ogre
      When I make a saving throw
      Then "own-saves" does not apply
      And the verdict includes "Normal roll"

    Scenario Outline: An Ogre keeps a spell
      Given <situation>
      When I check concentration
      Then "own-concentration" <applies>

      Examples:
        | situation                                        | applies        |
        | the target is an Ogre                            | applies        |
        | the target is an Ogre and the damage rolled is 9 | applies        |
        | the target is an Ogre and the damage rolled is 0 | does not apply |
        | the damage rolled is 9                           | does not apply |
