Feature: Weapons and armor
  Source: Equipment

  @entry:weapon-properties @for:attack
  Rule: A weapon reaches only so far
    Source: Equipment > Weapons > Weapon Properties

    The table gives each melee weapon's reach, which is 10 feet if it has the reach property.

    @clause:weapon.reach
    Scenario: A melee weapon cannot strike beyond its reach
      Given a melee attack
      And the weapon's reach is given
      And the reach is not given
      And the distance is more than the weapon's reach
      Then it is not allowed: the target is out of reach

    @clause:weapon.reach-known
    Scenario: The weapon's own reach is known
      Given the weapon's reach is given
      Then "reach.long" is set aside

    Scenario Outline: A sword, a glaive and a giant's club
      Given the weapon is a <weapon>
      And <situation>
      When I attack
      Then it is <allowed>
      And "reach.long" does not apply

      Examples:
        | weapon    | situation                        | allowed     |
        | longsword | 5 feet away                      | allowed     |
        | longsword | 6 feet away                      | not allowed |
        | glaive    | 10 feet away                     | allowed     |
        | glaive    | 15 feet away                     | not allowed |
        | club      | 15 feet away and the reach is 15 | allowed     |
        | dagger    | 15 feet away                     | allowed     |

    Scenario: With no weapon named, the reach is taken on trust
      Given a melee attack 10 feet away
      When I attack
      Then it is allowed
      And "reach.long" applies

  @entry:weapon-properties
  Rule: Only finesse lets a melee weapon make a Sneak Attack
    Source: Equipment > Weapons > Weapon Properties

    @clause:weapon.not-finesse
    Scenario: A melee weapon is a finesse weapon only if it has that property
      Given the weapon is listed as melee
      And the weapon does not have the property finesse
      Then the weapon is not a finesse or ranged weapon

    Scenario Outline: A rogue with Advantage
      Given the attacker has Sneak Attack and something else gives Advantage
      And the weapon is a <weapon>
      And <situation>
      When I attack
      Then a hit <can> be a Sneak Attack

      Examples:
        | weapon   | situation                                  | can    |
        | rapier   | a melee attack                             | can    |
        | shortbow | 30 feet away                               | can    |
        | dagger   | 20 feet away                               | can    |
        | javelin  | 20 feet away                               | cannot |
        | spear    | a melee attack and the fight is underwater | cannot |

  @entry:weapon-properties @for:attack
  Rule: Some weapons take both hands
    Source: Equipment > Weapons > Weapon Properties

    @clause:weapon.two-hands
    Scenario: A weapon cannot be swung in two hands while one holds a shield
      Given the weapon has the property two-handed or the weapon is held in two hands
      And the attacker is holding a shield
      Then it is not allowed: the attack takes both hands, and one holds a shield

    @clause:weapon.grappling @reading
    Scenario: A hand that holds a grapple is not on the weapon
      Given the weapon has the property two-handed or the weapon is held in two hands
      And who holds the target is given
      And the attacker is the one who holds the target
      Then it is not allowed: the attack takes both hands, so the grapple must be let go first

    Scenario Outline: A blow at someone who is held
      Given the weapon is a <weapon>
      And <situation>
      When I attack
      Then it is <allowed>

      Examples:
        | weapon    | situation                                                                        | allowed     |
        | greataxe  | the attacker is the one who holds the target                                     | not allowed |
        | greataxe  | the attacker is not the one who holds the target                                 | allowed     |
        | greataxe  | the target is grappled                                                           | allowed     |
        | longsword | the attacker is the one who holds the target                                     | allowed     |
        | longsword | the attacker is the one who holds the target and the weapon is held in two hands | not allowed |

    Scenario Outline: Sword and board
      Given the weapon is a <weapon>
      And <situation>
      When I attack
      Then it is <allowed>

      Examples:
        | weapon     | situation                                                            | allowed     |
        | greatsword | the attacker is holding a shield                                     | not allowed |
        | greatsword | a melee attack                                                       | allowed     |
        | longsword  | the attacker is holding a shield                                     | allowed     |
        | longsword  | the attacker is holding a shield and the weapon is held in two hands | not allowed |

  @entry:weapon-properties @for:attack
  Rule: A lance is a rider's weapon
    Source: Equipment > Weapons > Special Weapons

    @clause:lance.close
    Scenario: A lance has Disadvantage against a target within 5 feet
      Given the weapon has the lance's special rule
      And the target is within 5 feet
      Then Disadvantage

    @clause:lance.on-foot
    Scenario: A lance takes two hands on foot
      Given the weapon has the lance's special rule
      And the character is not riding a mount
      Then the weapon has the property two-handed

    Scenario Outline: Lance and shield
      Given the weapon is a <weapon> and the attacker is holding a shield
      And <situation>
      When I attack
      Then <result>

      Examples:
        | weapon | situation                                            | result                                      |
        | lance  | 5 feet away and the character is riding a mount      | it is allowed and the roll has Disadvantage |
        | lance  | 6 feet away and the character is riding a mount      | it is allowed and the roll is normal        |
        | lance  | 10 feet away and the character is not riding a mount | it is not allowed                           |
        | whip   | 5 feet away                                          | it is allowed and the roll is normal        |

  @entry:nets @for:attack
  Rule: A net restrains what fits in it
    Source: Equipment > Weapons > Special Weapons

    @clause:net.restrains
    Scenario: A net restrains the creature that it hits
      Given the weapon has the net's special rule
      Then the verdict says: a hit deals no damage, and restrains a creature that is Large or smaller and not formless

    @clause:net.too-big
    Scenario: A net does nothing to a Huge creature
      Given the weapon has the net's special rule
      And the target is Huge or Gargantuan
      Then it is not allowed: a net has no effect on a creature that is Huge or larger

    @clause:net.harmless @for:damage,damage-roll
    Scenario: A net deals no damage
      Given the weapon has the net's special rule
      Then it is not allowed: a net deals no damage

    @clause:net.once @for:turn
    Scenario: A net is thrown once for each action, whatever the number of attacks
      Given the weapon has the net's special rule
      And attacks are more than the actions to spend
      Then it is not allowed: an action that attacks with a net makes only that one attack

    Scenario Outline: A fighter's two throws
      Given the weapon is a <weapon> and the character has Extra Attack
      And attacks are <attacks>
      When I take a turn
      Then it is <allowed>

      Examples:
        | weapon | attacks | allowed     |
        | net    | 1       | allowed     |
        | net    | 2       | not allowed |
        | dart   | 2       | allowed     |

    Scenario Outline: Casting a net
      Given the weapon is a <weapon> and the target is <size>
      And the target is 10 feet away
      When I attack
      Then <result>

      Examples:
        | weapon | size       | result                                      |
        | net    | Large      | it is allowed and the roll has Disadvantage |
        | net    | Large      | the verdict includes "restrains"            |
        | net    | Huge       | it is not allowed                           |
        | net    | Gargantuan | it is not allowed                           |
        | dart   | Huge       | it is allowed                               |
        | dart   | Large      | "net.restrains" does not apply              |

    Scenario: There is nothing to roll
      Given the weapon is a net
      When I roll damage
      Then it is not allowed

  @entry:ammunition-and-loading
  Rule: A shot needs something to shoot, and a hand to load it
    Source: Equipment > Weapons > Weapon Properties

    @clause:ammunition.none @for:attack
    Scenario: A weapon that uses ammunition cannot shoot without any
      Given a ranged attack
      And the weapon has the property ammunition or the weapon is unlisted
      And the attacker is out of ammunition
      Then it is not allowed: there is no ammunition to shoot

    @clause:ammunition.hand @for:attack
    Scenario: A one-handed weapon is loaded with a free hand
      Given a ranged attack
      And the weapon has the property ammunition
      And the weapon does not have the property two-handed
      And the attacker has no free hand or the attacker is holding a shield
      Then it is not allowed: loading the weapon takes a free hand

    Scenario Outline: Empty quivers and full hands
      Given the weapon is a <weapon>
      And <situation>
      When I attack
      Then it is <allowed>

      Examples:
        | weapon        | situation                                            | allowed     |
        | shortbow      | the attacker is out of ammunition                    | not allowed |
        | shortbow      | the attacker is out of ammunition and a melee attack | allowed     |
        | dart          | the attacker is out of ammunition                    | allowed     |
        | hand crossbow | 20 feet away                                         | allowed     |
        | hand crossbow | the attacker has no free hand                        | not allowed |
        | sling         | the attacker is holding a shield                     | not allowed |
        | sling         | the attacker is holding a shield and a melee attack  | allowed     |
        | dart          | the attacker is holding a shield                     | allowed     |
        | shortbow      | the attacker has no free hand                        | allowed     |

    Scenario: Whatever is being shot
      Given a ranged attack and the attacker is out of ammunition
      When I attack
      Then it is not allowed

  @entry:ammunition-and-loading @for:turn
  Rule: A loading weapon shoots once for each action
    Source: Equipment > Weapons > Weapon Properties

    @clause:loading.once
    Scenario: A loading weapon fires once for each action, whatever the number of attacks
      Given the weapon has the property loading
      And attacks are more than the actions to spend
      Then it is not allowed: a loading weapon fires only once for each action, so any other attack needs another weapon

    Scenario Outline: A fighter's two shots
      Given the weapon is a <weapon> and the character has Extra Attack
      And <turn>
      When I take a turn
      Then it is <allowed>

      Examples:
        | weapon         | turn                                             | allowed     |
        | longbow        | attacks are 2                                    | allowed     |
        | heavy crossbow | attacks are 2                                    | not allowed |
        | heavy crossbow | attacks are 1                                    | allowed     |
        | heavy crossbow | attacks are 2 and the character has Action Surge | allowed     |

  @entry:two-weapon-fighting @for:turn
  Rule: Both weapons are light melee weapons
    Source: Combat > Making an Attack > Two-Weapon Fighting

    @clause:weapon.not-light
    Scenario: A weapon without the light property earns no off-hand attack
      Given the turn includes an off-hand attack
      And the weapon is listed
      And the weapon does not have the property light
      Then it is not allowed: an off-hand attack needs both weapons to be light

    Scenario Outline: A second blade
      Given the weapon is a <weapon>
      And the turn includes <deeds>
      When I take a turn
      Then it is <allowed>

      Examples:
        | weapon     | deeds                            | allowed     |
        | shortsword | an attack and an off-hand attack | allowed     |
        | rapier     | an attack and an off-hand attack | not allowed |
        | rapier     | an attack                        | allowed     |

  @entry:two-weapon-fighting @for:turn
  Rule: A hand crossbow is light, but is no melee weapon
    Source: Combat > Making an Attack > Two-Weapon Fighting

    @clause:weapon.not-melee
    Scenario: A ranged weapon earns no off-hand attack
      Given the turn includes an off-hand attack
      And the weapon is listed as ranged
      Then it is not allowed: an off-hand attack needs two melee weapons

    Scenario Outline: A hand crossbow beside a blade
      Given the weapon is a hand crossbow
      And the turn includes <deeds>
      When I take a turn
      Then it is <allowed>

      Examples:
        | deeds                            | allowed     |
        | an attack and an off-hand attack | not allowed |
        | an attack                        | allowed     |

  @entry:thrown-weapons
  Rule: A melee weapon that is thrown is still a melee weapon
    Source: Equipment > Weapons > Weapon Properties

    @clause:weapon.thrown
    Scenario: A ranged attack with a melee weapon is a throw
      Given the weapon is listed as melee
      And a ranged attack
      Then a thrown melee weapon

    Scenario Outline: An archer's throws
      Given the attacker has Archery and the weapon is a <weapon>
      And the target is <feet> feet away
      When I attack
      Then <result>

      Examples:
        | weapon  | feet | result                                                 |
        | handaxe | 20   | the attack modifier is 0 and the roll is normal        |
        | handaxe | 25   | the attack modifier is 0 and the roll has Disadvantage |
        | handaxe | 5    | not a thrown melee weapon                              |
        | dart    | 20   | the attack modifier is +2                              |

  @entry:improvised-weapons
  Rule: A weapon that is put to the wrong use is improvised
    Source: Equipment > Weapons > Improvised Weapons

    @clause:improvised.swung
    Scenario: A ranged weapon swung in melee is an improvised weapon
      Given the weapon is listed as ranged
      And a melee attack
      Then an improvised weapon

    @clause:improvised.reach @for:attack
    Scenario: A ranged weapon swung in melee reaches 5 feet
      Given "improvised.swung" applies
      And the reach is not given
      And the target is beyond 5 feet
      Then it is not allowed: the target is out of reach

    Scenario Outline: Clubbing with a bow
      Given the weapon is a longbow and <situation>
      When I attack
      Then it is <allowed>

      Examples:
        | situation                                       | allowed     |
        | a melee attack 5 feet away                      | allowed     |
        | a melee attack 6 feet away                      | not allowed |
        | a melee attack 10 feet away and the reach is 10 | allowed     |
        | a ranged attack 10 feet away                    | allowed     |

    @clause:improvised.thrown
    Scenario: A melee weapon without the thrown property is improvised when thrown
      Given the weapon is listed as melee
      And the weapon does not have the property thrown
      And a ranged attack
      Then an improvised weapon

    @clause:improvised.long
    Scenario: An improvised throw has a normal range of 20 feet
      Given "improvised.thrown" applies
      And the target is beyond 20 feet
      Then the target is beyond normal range

    @clause:improvised.too-far
    Scenario: An improvised throw goes 60 feet at most
      Given "improvised.thrown" applies
      And the target is beyond 60 feet
      Then the target is out of range

    @clause:improvised.dice
    Scenario: A misused weapon deals 1d4 in place of its own damage
      Given the weapon is listed
      And an improvised weapon
      Then the weapon's roll is 1d4

    Scenario Outline: A hurled longsword
      Given the weapon is a longsword and a ranged attack
      And the target is <feet> feet away
      When I attack
      Then <result>

      Examples:
        | feet | result                                      |
        | 20   | an improvised weapon and the roll is normal |
        | 21   | the roll has Disadvantage                   |
        | 60   | it is allowed                               |
        | 61   | it is not allowed                           |

    Scenario Outline: The damage of each use
      Given the weapon is a <weapon> and a <kind> attack
      When I roll damage
      Then the damage to roll is <dice>

      Examples:
        | weapon    | kind   | dice |
        | longsword | melee  | 1d8  |
        | longsword | ranged | 1d4  |
        | longbow   | ranged | 1d8  |
        | longbow   | melee  | 1d4  |
        | spear     | ranged | 1d6  |

    Scenario: A table leg has no row to take a range from
      Given an improvised weapon and a melee attack
      And the weapon's damage is 1d6
      When I roll damage
      Then the damage to roll is 1d6

  @entry:underwater-combat
  Rule: The table says which weapons are spared
    Source: Combat > Underwater Combat

    @clause:underwater.spared
    Scenario Outline: Some weapons are made for a <kind> attack in water
      Given the fight is underwater
      And a <kind> attack
      And the weapon is spared under water <how> or the weapon is spared under water either way
      Then the weapon is one of those named for use in water

      Examples:
        | kind   | how      |
        | melee  | in melee |
        | ranged | at range |

    Scenario Outline: Each weapon under water
      Given the fight is underwater and the weapon is a <weapon>
      And <attack>
      When I attack
      Then the roll <result>

      Examples:
        | weapon         | attack         | result           |
        | dagger         | a melee attack | is normal        |
        | dagger         | 20 feet away   | has Disadvantage |
        | spear          | a melee attack | is normal        |
        | spear          | 20 feet away   | is normal        |
        | light crossbow | 20 feet away   | is normal        |
        | light crossbow | a melee attack | has Disadvantage |
        | rapier         | a melee attack | has Disadvantage |
        | shortbow       | 20 feet away   | has Disadvantage |

    Scenario Outline: On dry land it is of no account
      Given the weapon is a spear and a <kind> attack
      When I attack
      Then "underwater.spared" does not apply

      Examples:
        | kind   |
        | melee  |
        | ranged |
