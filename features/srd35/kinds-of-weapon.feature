Feature: Kinds of weapon
  Source: Equipment > Weapons > Weapon Categories

  Rule: Masterwork
    Source: Equipment > Weapons > Masterwork Weapons
    Also called: masterwork weapon, masterwork armor, masterwork ammunition, mwk

    A masterwork weapon has a +1 enhancement bonus on attack rolls, and none on damage. It costs 300 gp more, or 600 for
    a double weapon. A piece of ammunition costs 6 gp more, and is ruined once used.

    Masterwork armor or a masterwork shield has a check penalty 1 smaller, and costs 150 gp more. It gives no bonus to
    AC, and none to hit if you strike with it.

    - Every magic weapon, armor and shield is masterwork. The +1 does not add to a magic weapon's enhancement bonus.
    - The bonus of ammunition does not add to that of the weapon that shoots it.
    - An item has to be made as a masterwork. It cannot be improved into one.

    Scenario: Does the masterwork bonus stack with a magic weapon's?
      Answer: No. Both are enhancement bonuses, so only the better counts. The same goes for a bow and its ammunition.

      Given the weapon is masterwork and the weapon's enhancement bonus is 1
      And the base attack bonus is 0 and the Strength modifier is 0
      When I work out my attack bonus
      Then "bonus.masterwork" does not apply

    Scenario: Does a masterwork weapon add to attack rolls?
      Answer: Yes. A masterwork weapon gives a +1 enhancement bonus to hit, and nothing on damage.

      Given the weapon is masterwork and the base attack bonus is 0 and the Strength modifier is 0
      When I work out my attack bonus
      Then the attack bonus in all is 1

    Scenario: Does masterwork armor add to AC?
      Answer: No. Masterwork armor or a masterwork shield only has a check penalty 1 smaller.

      Given the character wears chainmail and the armor is masterwork
      When I work out my Armor Class
      Then the armor's share is 5

  Rule: Light, One-Handed and Two-Handed Weapons
    Also called: light weapon, one-handed weapon, two-handed weapon

    Each melee weapon takes one of three degrees of effort, for a wielder of its own size.

    - A light weapon is used in one hand. It lessens the penalties for two weapons, and can be used in a grapple. An
      unarmed strike is always light.
    - A one-handed weapon can be used in either hand, or in both for one and a half times your Strength bonus to damage.
    - A two-handed weapon needs both hands, and adds one and a half times your Strength bonus.

    A bow needs both hands too. The text lists double weapons as two-handed, but also speaks of wielding one in one
    hand, without saying who can. We read it that anyone can, for a one-handed weapon's damage.

    @clause:hands.shield @for:attack,damage-roll
    Scenario: A two-handed weapon or a bow leaves no hand for a shield
      Given the weapon is a two-handed weapon or the weapon has the property bow
      And the attacker carries some shield
      Then it is not allowed: a weapon that needs two hands leaves none for a shield, other than a buckler

    @clause:hands.free @for:attack,damage-roll
    Scenario: A buckler needs no hand, and a rider's lance can be held in one
      Source: Equipment > Weapons > Weapon Descriptions
      Given the attacker carries a buckler or "hands.lance" applies
      Then "hands.shield" is set aside

    @clause:hands.double @reading @for:attack,damage-roll
    Scenario: A double weapon can be held in one hand, beside a shield
      Given the weapon has the property double and the attacker carries some shield
      And "hands.free" does not apply
      Then "hands.shield" is set aside

    @clause:hands.one-end @for:damage-roll
    Scenario: A double weapon in one hand deals one-handed damage
      Given "hands.double" applies
      Then "grip.two-hands" is set aside

    Scenario Outline: A quarterstaff, with Strength +4
      Given the weapon is a quarterstaff and the Strength modifier is 4 and the attacker carries <shield>
      When I roll damage
      Then the Strength damage is <bonus>

      Examples:
        | shield               | bonus |
        | a heavy steel shield | 4     |
        | a buckler            | 6     |
        | no shield            | 6     |

    @clause:hands.lance @for:attack,damage-roll
    Scenario: A rider can wield a lance in one hand
      Source: Equipment > Weapons > Weapon Descriptions
      Given the weapon is a lance and the attacker is mounted
      Then note: a rider can wield a lance in one hand

    Scenario Outline: A weapon and a shield
      Given the weapon is a <weapon> and the attacker carries a <shield> and the attacker <is> mounted
      When I roll damage
      Then it is <allowed>

      Examples:
        | weapon       | shield             | is     | allowed     |
        | longsword    | heavy steel shield | is not | allowed     |
        | greatsword   | buckler            | is not | allowed     |
        | quarterstaff | heavy steel shield | is not | allowed     |
        | lance        | heavy steel shield | is     | allowed     |
        | lance        | heavy steel shield | is not | not allowed |
        | greatsword   | heavy steel shield | is     | not allowed |
        | longbow      | heavy steel shield | is not | not allowed |
        | longbow      | buckler            | is not | allowed     |

    Scenario: Can I use a two-handed weapon with a shield?
      Answer: No. It needs both hands. A buckler can stay on the arm, at -1 to hit and with no AC that round.

      Given the weapon is a greatsword and the attacker carries a light steel shield
      When I roll damage
      Then it is not allowed

  Rule: Weapon Size
    Also called: oversized weapon, undersized weapon, wrong size weapon, inappropriately sized weapons

    A weapon is made for a creature of one size. You take -2 to hit for each size between that and your own, on top of
    any -4 for lacking proficiency.

    Each size of difference also moves it one step between light, one-handed and two-handed. If that would take it past
    either end, you cannot wield it. So a Medium wielder uses a Large longsword in two hands, and cannot use a Large
    greatsword.

    A Small weapon costs the same as a Medium one and weighs half as much. A Large one costs and weighs twice as much.
    Each weapon's entry gives its dice from Tiny to Large.

    As an object, a two-handed weapon is of its wielder's size. A one-handed weapon is one size smaller, and a light one
    two.

    @clause:fit.too-big @for:damage-roll
    Scenario: An oversized two-handed weapon cannot be wielded
      Given the weapon is one size too large and the weapon is a two-handed weapon
      Then it is not allowed: a two-handed weapon that is made for a larger creature cannot be wielded at all

    @clause:fit.dice @for:damage-roll
    Scenario: A weapon of another size has that size's dice
      Given the weapon is one size too large or the number of size steps is at least 1
      Then "weapon-dice" is set aside
      And the verdict says: use the dice for the weapon's own size, which its entry gives

    @clause:fit.two-hands @for:damage-roll
    Scenario: An oversized one-handed weapon is two-handed
      Given a melee attack and the weapon is one size too large and the weapon is a one-handed weapon
      Then the blow is two-handed

    Scenario Outline: Strength +4 behind an oversized weapon
      Given the weapon is a <weapon> and the weapon is one size too large and the Strength modifier is 4
      And a <kind> attack
      When I roll damage
      Then the Strength damage is <bonus>

      Examples:
        | weapon  | kind   | bonus |
        | trident | melee  | 6     |
        | trident | ranged | 4     |
        | dagger  | melee  | 4     |

    Scenario: A weapon that does not fit
      Given the weapon is a longsword and the number of size steps is 1
      When I roll damage
      Then "weapon-dice" is set aside by "fit.dice"
      And the verdict includes "weapon's own size"

    Scenario: Can I wield a two-handed weapon that is a size too large?
      Answer: No. It would take more than two hands' effort, so you cannot wield it at all.

      Given the weapon is a greatsword and the weapon is one size too large
      When I roll damage
      Then it is not allowed

    Scenario: Can I wield a one-handed weapon that is a size too large?
      Answer: Yes, in two hands and at -2 to hit. One size too large makes a one-handed weapon two-handed.

      Given the weapon is a longsword and the weapon is one size too large
      When I roll damage
      Then it is allowed
      And "fit.dice" applies

  Rule: Improvised Weapons
    Also called: improvised weapon, throwing a sword, throwing a melee weapon

    Nobody is proficient with an object that was not made as a weapon, so it is at -4 to hit. The GM picks the listed
    weapon that is most like it, for its size and damage. It threatens only on a 20, for double damage. Thrown, it has a
    range increment of 10 feet.

    Throwing a melee weapon that has no range increment works in the same way. That takes a standard action, or a
    full-round action if the weapon is two-handed.

    An arrow or a bolt can stab as a light improvised weapon, with a dagger's damage.

  Rule: Double Weapons
    Also called: double weapon

    The double weapons are the quarterstaff, dire flail, dwarven urgrosh, gnome hooked hammer, orc double axe and
    two-bladed sword.

    - You can fight with both ends, at the penalties for a one-handed weapon and a light one.
    - You can instead strike with one end only, as with a two-handed weapon.
    - Held in one hand, it can strike with only one end in a round.

  Rule: Ammunition
    Also called: ammo, recovering arrows, sling bullets, crossbow bolts

    Drawing an arrow is a free action. A crossbow or a sling takes an action to load. Ammunition that hits is destroyed,
    and a miss has a 50% chance of being destroyed or lost. Shuriken count as ammunition in these ways too.

    Twenty arrows cost 1 gp and weigh 3 lb. Ten bolts cost 1 gp and weigh 1 lb. Ten sling bullets cost 1 sp and weigh 5
    lb. Five bolts for a repeating crossbow cost 1 gp and weigh 1 lb.

  Rule: Damage Types of Weapons
    Source: Equipment > Weapons > Weapon Qualities
    Also called: bludgeoning, piercing, slashing

    A weapon deals bludgeoning, piercing or slashing damage. If its entry joins two types with "and", all its damage is
    of both, and only a creature that is immune to both ignores any. If it joins them with "or", the wielder picks one
    for each attack.

  Rule: Shield Bash
    Source: Equipment > Armor > Armor Descriptions
    Also called: bashing with a shield, shield spikes

    You can bash with a light or heavy shield, as a martial weapon in the off hand. A light shield is a light weapon
    that deals 1d3, and a heavy one is one-handed and deals 1d4. Spikes raise those to 1d4 and 1d6. A buckler or a tower
    shield cannot bash.

    You lose the shield's bonus to AC until your next action, unless you have Improved Shield Bash. The shield's
    enhancement bonus does not help the bash.

    Scenario: A bash adds half the Strength bonus, as any off-hand attack does
      Given the weapon is a heavy shield bash and the Strength modifier is 4
      When I roll damage
      Then the Strength damage is 2

    @clause:ac.bash @for:armor-class
    Scenario: A shield that has bashed gives no AC
      Given the character has bashed with the shield
      And the character does not have Improved Shield Bash
      Then "ac.shield" is set aside

    Scenario: Do I keep my shield's AC after a bash?
      Answer: No. A bash costs you the shield's bonus to AC until your next action, unless you have Improved Shield
      Bash.

      Given the character carries a heavy steel shield and the character has bashed with the shield
      When I work out my Armor Class
      Then the shield's share is 0

    Scenario: A trained basher
      Given the character carries a heavy steel shield and the character has bashed with the shield
      And the character has Improved Shield Bash
      When I work out my Armor Class
      Then the Armor Class is 12

  Rule: Locked Gauntlet
    Source: Equipment > Armor > Armor Descriptions

    It fastens a weapon to your hand, for +10 on any roll to keep from being disarmed. Fastening or freeing the weapon
    is a full-round action that provokes. While it is locked, that hand cannot cast spells or use skills. Its blows are
    lethal, as any gauntlet's are. It costs 8 gp. It adds 5 lb, unless it replaces a gauntlet that came with your armor.
