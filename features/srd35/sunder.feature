Feature: Sunder
  Source: Combat II > Sunder

  Rule: Sunder
    Also called: sundering, breaking a weapon, attacking a weapon, attacking a shield
    In brief: One slashing or bludgeoning attack. Provokes. Opposed attack rolls, then damage less hardness.

    With a slashing or bludgeoning weapon, you can aim a melee attack at the weapon or shield that a foe holds.

    1. The foe gets an attack of opportunity, unless you have Improved Sunder.
    2. Make opposed attack rolls. A two-handed weapon has +4, and a light one -4. The larger side has +4 for each step
       of size between you.
    3. If you beat it, roll damage against the item's hardness and hit points. If you fail, nothing happens.

    Anything else that is held, carried or worn takes a plain attack roll, which provokes in the same way. Its AC is 10
    + its size modifier + the bearer's Dexterity modifier. Armor that someone is wearing cannot be sundered.

    The rule calls a sunder a melee attack. The table of actions lists it among the standard actions, and not with the
    trip, the disarm and the grapple, which replace an attack. We follow the rule.

    @clause:sunder.action @for:sunder @reading
    Scenario: A sunder takes the place of a melee attack
      Then it takes the place of one melee attack

    @clause:sunder.provokes @group:first-strike @for:sunder
    Scenario: A sunder provokes from the target
      Then an attack of opportunity is provoked
      And the verdict says: It provokes from the target

    @clause:sunder.improved @for:sunder
    Scenario: Improved Sunder gives +4, and provokes nothing
      Source: Feats > Improved Sunder

      Given the attacker has Improved Sunder
      Then the modifier +4
      And "sunder.provokes" is set aside

    @clause:sunder.armor @for:sunder
    Scenario: Worn armor cannot be sundered
      Given the item is the defender's armor
      Then it is not allowed: armor that someone is wearing cannot be sundered

    @clause:sunder.ranged @for:sunder
    Scenario: A sunder is a melee attack
      Given the weapon is listed as ranged
      Then it is not allowed: a sunder is a melee attack

    @clause:sunder.piercing @for:sunder
    Scenario Outline: A <weapon> only pierces
      Given the weapon is a <weapon>
      Then it is not allowed: a sunder needs a slashing or bludgeoning weapon

      Examples:
        | weapon              |
        | punching dagger     |
        | spiked gauntlet     |
        | shortspear          |
        | longspear           |
        | spear               |
        | light pick          |
        | heavy pick          |
        | spiked armor        |
        | light spiked shield |
        | heavy spiked shield |
        | short sword         |
        | rapier              |
        | trident             |
        | lance               |
        | ranseur             |
        | siangham            |
        | spiked chain        |

    @clause:sunder.worn @for:sunder
    Scenario: What is no weapon or shield takes a plain attack roll
      Given the item is an object
      Then "opposed.weapon", "opposed.unarmed", "opposed.larger", "opposed.smaller" and "sunder.how" are set aside
      And the verdict says: Attack AC 10 + the item's size modifier + the bearer's Dexterity modifier

    @clause:sunder.how @for:sunder
    Scenario: A sunder is opposed attack rolls
      Given the attacker does not lose the opposed check
      Then the verdict says: Beating the defender's attack roll deals your damage to the item, less its hardness
      And note: An object is immune to critical hits, and works as well as ever until it is destroyed.

    @clause:sunder.lost @for:sunder
    Scenario: A failed sunder does nothing
      Given the attacker loses the opposed check
      Then the verdict says: It deals no damage, and the defender gets no try in return

    Scenario: Does sundering provoke an attack of opportunity?
      Answer: Yes. Striking at something that a foe holds or carries provokes, unless you have Improved Sunder.

      When I sunder
      Then an attack of opportunity is provoked
      And the verdict includes "It provokes"
      And the verdict includes "less its hardness"
      And "sunder.lost" does not apply

    Scenario: Does a sunder provoke if I have Improved Sunder?
      Answer: No. With Improved Sunder, striking at a held or carried object provokes no attack of opportunity.

      Given the attacker has Improved Sunder
      When I sunder
      Then no attack of opportunity is provoked

    Scenario: A greataxe and the feat
      Given the attacker has Improved Sunder and the weapon is a greataxe
      When I sunder
      Then it is allowed
      And the modifier is +8

    Scenario: Can I sunder armor that someone is wearing?
      Answer: No. Worn armor cannot be sundered, though a shield can.

      Given the item is the defender's armor
      When I sunder
      Then it is not allowed

    Scenario: Can I sunder a shield?
      Answer: Yes. A held shield is sundered just as a weapon is, with opposed attack rolls.

      Given the defender holds no melee weapon
      When I sunder
      Then it is allowed

    Scenario: Can I sunder with a piercing weapon?
      Answer: No. A sunder needs a slashing or bludgeoning weapon.

      Given the weapon is a rapier
      When I sunder
      Then it is not allowed

    Scenario: Can I sunder with a ranged weapon?
      Answer: No. A sunder is a melee attack, with a slashing or bludgeoning weapon.

      Given the weapon is a longbow
      When I sunder
      Then it is not allowed

    Scenario: Can I sunder as one attack of a full attack, or as an attack of opportunity?
      Answer: Yes, as we read it. The rule calls a sunder a melee attack, though the table of actions lists it as a
      standard action.

      Given the attack is an attack of opportunity
      When I sunder
      Then it is allowed
      And it takes the place of one melee attack

    Scenario: Can the defender sunder my weapon if my sunder fails?
      Answer: No. A failed sunder deals no damage, and nothing else follows.

      Given the attacker loses the opposed check
      When I sunder
      Then the verdict includes "no try in return"
      And "sunder.how" does not apply

    Scenario: Can a sunder be a critical hit?
      Answer: No. Objects are immune to critical hits.

      When I sunder
      Then "sunder.how" says "immune to critical hits"

    Scenario: Does a damaged weapon or shield still work?
      Answer: Yes. It works as well as ever until it is destroyed, at 0 hit points.

      When I sunder
      Then "sunder.how" says "works as well as ever"

    Scenario Outline: A pouch, an amulet or a wand
      Given the item is <secured> and the weapon is a greatsword
      When I sunder
      Then the modifier is 0
      And the verdict includes "Attack AC 10"

      Examples:
        | secured                    |
        | poorly secured             |
        | well secured               |
        | something else in the hand |

    Scenario Outline: Points cannot sunder
      Given the weapon is a <weapon>
      When I sunder
      Then it is not allowed

      Examples:
        | weapon              |
        | punching dagger     |
        | spiked gauntlet     |
        | shortspear          |
        | longspear           |
        | spear               |
        | light pick          |
        | heavy pick          |
        | spiked armor        |
        | light spiked shield |
        | heavy spiked shield |
        | short sword         |
        | rapier              |
        | trident             |
        | lance               |
        | ranseur             |
        | siangham            |
        | spiked chain        |

  Rule: Hardness and Hit Points
    Source: Combat II > Sunder; Exploration > Smashing an Object
    Also called: hardness, weapon hardness, weapon hit points, shield hit points, damaging objects, smashing an object

    An object's hardness comes off each blow, and the rest comes off its hit points. It works as well as ever until it
    is destroyed, at 0. Objects are immune to critical hits and to nonlethal damage.

    - A blade has hardness 10, and 2 hit points if light, 5 if one-handed and 10 if two-handed.
    - A hafted weapon has hardness 5, and the same hit points as a blade.
    - A metal-hafted weapon has hardness 10, and 10 hit points if light or 20 if one-handed.
    - A projectile weapon has hardness 5 and 5 hit points.
    - A wooden shield has hardness 5, and 7 hit points if light, 15 if heavy and 20 if a tower shield.
    - A steel shield has hardness 10, and 10 hit points if light or 20 if heavy. A buckler has hardness 10 and 5.
    - Armor has the hardness of its material, and hit points of five times its armor bonus.

    Those are for Medium gear. Halve the hit points for each size smaller, and double them for each size larger. Each +1
    of enhancement adds 2 hardness and 10 hit points. Before hardness, halve damage from ranged weapons, fire and
    electricity, and quarter that from cold. Acid, sound and siege engines deal full damage. Some attacks cannot harm
    some objects, and others deal double and may ignore hardness. Craft repairs what is not yet destroyed.

    An object that nobody holds has AC 3 + its size modifier. A full-round action to line up the blow makes a melee
    attack hit it with no roll, or gives a ranged attack +5.

    The text does not say which weapons have a metal haft. Fractions are dropped, and we leave any item 1 hit point.

    @clause:hardness.listed @for:hardness
    Scenario Outline: A <item> has hardness <hardness> and <hp> hit points
      Given the item is a <item>
      Then the listed hardness is <hardness>
      And the listed hit points are <hp>

      Examples:
        | item                           | hardness | hp |
        | light blade                    | 10       | 2  |
        | one-handed blade               | 10       | 5  |
        | two-handed blade               | 10       | 10 |
        | light metal-hafted weapon      | 10       | 10 |
        | one-handed metal-hafted weapon | 10       | 20 |
        | light hafted weapon            | 5        | 2  |
        | one-handed hafted weapon       | 5        | 5  |
        | two-handed hafted weapon       | 5        | 10 |
        | projectile weapon              | 5        | 5  |
        | buckler                        | 10       | 5  |
        | light wooden shield            | 5        | 7  |
        | heavy wooden shield            | 5        | 15 |
        | light steel shield             | 10       | 10 |
        | heavy steel shield             | 10       | 20 |
        | tower shield                   | 5        | 20 |

    @clause:hardness.scale @for:hardness
    Scenario Outline: Gear for a <size> creature has <share> the hit points
      Given the target is <size>
      Then its sixteenths are <sixteenths>

      Examples:
        | size       | share          | sixteenths |
        | Fine       | a sixteenth of | 1          |
        | Diminutive | an eighth of   | 2          |
        | Tiny       | a quarter of   | 4          |
        | Small      | half           | 8          |
        | Large      | twice          | 32         |
        | Huge       | 4 times        | 64         |
        | Gargantuan | 8 times        | 128        |
        | Colossal   | 16 times       | 256        |

    @clause:hardness.scaled @for:hardness
    Scenario: Hit points follow the item's size
      Then its hit points in sixteenths are the listed hit points times its sixteenths

    @clause:hardness.sized @for:hardness
    Scenario: A fraction of a hit point is dropped, but 1 always remains
      Source: Basics > Rounding Fractions

      Then the hit points for its size are its hit points in sixteenths divided by 16 rounded down, at least 1

    @clause:hardness.magic @for:hardness
    Scenario: Each +1 of enhancement adds 2 hardness and 10 hit points
      Then the hardness goes up by twice the item's enhancement bonus
      And the item's hit points goes up by 10 times the item's enhancement bonus

    @clause:hardness.blow @for:hardness
    Scenario: Hardness comes off the damage
      Given the damage rolled is given
      Then the damage to the item is the damage rolled minus the hardness, at least 0

    @clause:hardness.outcome @for:hardness
    Scenario Outline: The item is <left>
      Given the damage to the item is <compared> the item's hit points
      Then the item is <left>
      And the verdict says: It takes {the damage to the item}, and is <left>

      Examples:
        | left          | compared  |
        | destroyed     | at least  |
        | not destroyed | less than |

    Scenario Outline: The table's figures
      Given the item is a <item>
      When I ask how tough it is
      Then the hardness is <hardness>
      And the item's hit points are <hp>

      Examples:
        | item                           | hardness | hp |
        | light blade                    | 10       | 2  |
        | one-handed blade               | 10       | 5  |
        | two-handed blade               | 10       | 10 |
        | light metal-hafted weapon      | 10       | 10 |
        | one-handed metal-hafted weapon | 10       | 20 |
        | light hafted weapon            | 5        | 2  |
        | one-handed hafted weapon       | 5        | 5  |
        | two-handed hafted weapon       | 5        | 10 |
        | projectile weapon              | 5        | 5  |
        | buckler                        | 10       | 5  |
        | light wooden shield            | 5        | 7  |
        | heavy wooden shield            | 5        | 15 |
        | light steel shield             | 10       | 10 |
        | heavy steel shield             | 10       | 20 |
        | tower shield                   | 5        | 20 |

    Scenario Outline: A heavy steel shield of each size
      Given the item is a heavy steel shield and the target is <size>
      When I ask how tough it is
      Then the item's hit points are <hp>

      Examples:
        | size       | hp  |
        | Fine       | 1   |
        | Diminutive | 2   |
        | Tiny       | 5   |
        | Small      | 10  |
        | Large      | 40  |
        | Huge       | 80  |
        | Gargantuan | 160 |
        | Colossal   | 320 |

    Scenario: A Fine shield has a sixteenth of 20 hit points, before the rounding
      Given the item is a heavy steel shield and the target is Fine
      When I ask how tough it is
      Then its hit points in sixteenths are 20

    Scenario Outline: Fractions of a hit point are dropped
      Given the item is a <item> and the target is <size>
      When I ask how tough it is
      Then the item's hit points are <hp>
      And "hardness.blow" does not apply
      And "hardness.outcome" does not apply

      Examples:
        | item                | size       | hp |
        | heavy wooden shield | Fine       | 1  |
        | light wooden shield | Diminutive | 1  |
        | one-handed blade    | Small      | 2  |

    Scenario: Is a magic weapon harder to sunder?
      Answer: Yes. Each +1 of enhancement adds 2 to its hardness and 10 to its hit points.

      Given the item is a one-handed blade and the item's enhancement bonus is +2
      When I ask how tough it is
      Then the hardness is 14
      And the item's hit points are 25

    Scenario: Does hardness come off the damage of a sunder?
      Answer: Yes. The item's hardness comes off each blow, and only the rest harms it.

      Given the item is a one-handed blade and the damage rolled is 12
      When I ask how tough it is
      Then the damage to the item is 2

    Scenario Outline: A blow to a longsword
      Given the item is a one-handed blade and the damage rolled is <damage>
      When I ask how tough it is
      Then the item is <left>
      And the verdict includes "It takes <taken>, and is <left>"

      Examples:
        | damage | taken | left          |
        | 8      | 0     | not destroyed |
        | 14     | 4     | not destroyed |
        | 15     | 5     | destroyed     |
