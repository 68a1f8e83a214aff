Feature: Disarm
  Source: Combat II > Disarm

  Rule: Disarm
    Also called: disarming, grabbing items, snatching an item, counter-disarm, locked gauntlet
    In brief: One attack. Provokes, and damage stops it. Opposed attack rolls: two-handed +4, light -4, +4 a size.

    A disarm takes the place of a melee attack.

    1. The target gets an attack of opportunity, unless you have Improved Disarm. If it deals damage, you fail.
    2. Make opposed attack rolls. A two-handed weapon has +4, and a light weapon or an unarmed strike -4. The larger
       side has +4 for each step of size between you. The defender has -4 if the item is not a melee weapon.
    3. If you beat it, the item falls in its square, or is in your hand if you were unarmed. If you fail, it may at once
       try to disarm you, without provoking, unless its item was not a melee weapon. You get no try in return for that.

    A spiked gauntlet cannot be disarmed, and a locked gauntlet gives +10 to resist. A sai gives +4 to disarm. A flail
    of any kind, a nunchaku, a ranseur, a spiked chain or a whip gives +2. Those bonuses also count against the
    defender's try in return.

    The rule for disarming says that whoever wears spiked gauntlets cannot be disarmed. The weapon's own description
    protects only the gauntlets, and we follow that.

    You can snatch something that is worn in the same way, and the wearer gets no try in return. You have +4 if it is
    poorly secured. If it is well secured you must first pin the wearer, who resists at +4. We also count the -4
    for an item that is no melee weapon, so the two cancel. The text does not mention armor, which we take to be well
    secured.

    @clause:disarm.provokes @group:first-strike @for:disarm
    Scenario: A disarm provokes from the target
      Then an attack of opportunity is provoked
      And the verdict says: It provokes from the target

    @clause:disarm.improved @for:disarm
    Scenario: Improved Disarm gives +4, provokes nothing, and allows no try in return
      Source: Feats > Improved Disarm

      Given the attacker has Improved Disarm
      Then the modifier +4
      And "disarm.provokes" and "disarm.counter" are set aside

    @clause:disarm.fended-off @for:disarm
    Scenario: Damage from the attack of opportunity stops the disarm
      Given the defender's attack of opportunity dealt damage
      Then the attacker loses the opposed check
      And "disarm.lost" and "disarm.won" are set aside

    @clause:disarm.weapon @for:disarm
    Scenario Outline: A <weapon> gives <bonus> to disarm
      Source: Equipment > Weapon Descriptions

      Given the weapon is a <weapon>
      Then the modifier <bonus>

      Examples:
        | weapon       | bonus |
        | sai          | +4    |
        | flail        | +2    |
        | heavy flail  | +2    |
        | dire flail   | +2    |
        | nunchaku     | +2    |
        | ranseur      | +2    |
        | spiked chain | +2    |
        | whip         | +2    |

    @clause:disarm.object @for:disarm,sunder
    Scenario: Some things are neither weapon, shield nor armor
      Given the item is something else in the hand, the item is poorly secured or the item is well secured
      Then the item is an object

    @clause:disarm.no-weapon @for:disarm
    Scenario: What is not a melee weapon is defended at -4, with no try in return
      Given the defender holds no melee weapon, the item is the defender's armor or the item is an object
      Then the defender's modifier -4
      And "disarm.counter" is set aside

    @clause:disarm.locked @for:disarm
    Scenario: A locked gauntlet gives +10 to resist
      Given the defender has a locked gauntlet
      Then the defender's modifier +10

    @clause:disarm.spiked @for:disarm
    Scenario: A spiked gauntlet cannot be disarmed
      Given the defender fights with a spiked gauntlet
      Then it is not allowed: a spiked gauntlet cannot be disarmed

    @clause:disarm.loose @for:disarm
    Scenario: A poorly secured item is snatched at +4
      Given the item is poorly secured
      Then the modifier +4

    @clause:disarm.secured @for:disarm
    Scenario: A well secured item is defended at +4
      Given the item is well secured or the item is the defender's armor
      Then the defender's modifier +4

    @clause:disarm.pin-first @for:disarm
    Scenario: A well secured item can be taken only from the pinned
      Given the item is well secured or the item is the defender's armor
      And the target is not pinned
      Then it is not allowed: something well secured can be snatched only from a wearer that you have pinned

    @clause:disarm.how @for:disarm
    Scenario: A disarm is opposed attack rolls
      Given the dice are still to be rolled
      Then the verdict says: Beat the defender in opposed attack rolls

    @clause:disarm.won @for:disarm
    Scenario Outline: A successful disarm that is <manner>
      Given the attacker wins the opposed check
      And <attack>
      Then the verdict says: <result>

      Examples:
        | manner  | attack                | result                                  |
        | armed   | not an unarmed attack | The item falls in the defender's square |
        | unarmed | an unarmed attack     | The item is now in your hand            |

    @clause:disarm.counter @for:disarm
    Scenario: A failed disarm lets the defender try to disarm you
      Then the defender may try the same in return

    @clause:disarm.lost @for:disarm
    Scenario: The defender disarms back
      Given the attacker loses the opposed check
      And the defender may try the same in return
      Then the verdict says: The defender may try to disarm you, without provoking

    Scenario: Does disarming provoke an attack of opportunity?
      Answer: Yes. A disarm provokes from the target, whatever your weapon, unless you have Improved Disarm.

      When I disarm
      Then an attack of opportunity is provoked
      And the verdict includes "It provokes"

    Scenario: Does a disarm provoke if I have Improved Disarm?
      Answer: No. With Improved Disarm, a disarm provokes no attack of opportunity.

      Given the attacker has Improved Disarm
      When I disarm
      Then no attack of opportunity is provoked

    Scenario: Improved Disarm is safer and surer
      Given the attacker has Improved Disarm and the attacker loses the opposed check
      When I disarm
      Then the modifier is +4
      And the defender gets no try in return
      And "disarm.lost" does not apply

    Scenario: Does damage from the attack of opportunity stop a disarm?
      Answer: Yes. If the target's attack of opportunity deals any damage, the disarm fails.

      Given the defender's attack of opportunity dealt damage
      When I disarm
      Then the roll fails
      And "disarm.lost" is set aside by "disarm.fended-off"

    Scenario: Do I need a touch attack to disarm or sunder?
      Answer: No. A disarm or a sunder is settled by opposed attack rolls. Only a sunder of something that is no
      weapon or shield is rolled against an AC.

      When I disarm
      Then the verdict includes "opposed attack rolls"
      And "disarm.won" does not apply
      And "disarm.lost" does not apply

    Scenario: Can the defender disarm me if my disarm fails?
      Answer: Yes. It may try at once, without provoking, unless you have Improved Disarm or its item is no melee
      weapon.

      Given the attacker loses the opposed check
      When I disarm
      Then the defender may try the same in return
      And the verdict includes "may try to disarm you"
      And "disarm.how" does not apply

    Scenario: Do I end up holding the weapon if I disarm unarmed?
      Answer: Yes. An unarmed disarm leaves the weapon in your hand, though you roll at -4.

      Given an unarmed attack and the attacker wins the opposed check
      When I disarm
      Then the verdict includes "in your hand"
      And "disarm.won.armed" does not apply

    Scenario: Does a disarmed weapon land in the defender's square?
      Answer: Yes. It falls in the defender's square, unless you were unarmed and so took it.

      Given the attacker wins the opposed check
      When I disarm
      Then the verdict includes "falls in the defender's square"
      And "disarm.won.unarmed" does not apply

    Scenario: Can I disarm without a weapon?
      Answer: Yes. You roll at -4, as for a light weapon, and if you win the weapon is in your hand.

      Given an unarmed attack
      When I disarm
      Then it is allowed
      And "disarm.won" does not apply

    Scenario: Does a two-handed weapon help with a disarm or a sunder?
      Answer: Yes. A two-handed weapon gives +4 on the opposed roll, to the attacker or the defender.

      Given the weapon is a greatsword
      When I disarm
      Then the modifier is +4

    Scenario: Does size count in a disarm or a sunder?
      Answer: Yes. The larger side has +4 on the opposed roll for each step of size between you.

      Given the attacker is Large
      When I disarm
      Then the modifier is +4

    Scenario: Is there a size limit on disarming or sundering?
      Answer: No. Any size may try, but the larger side has +4 for each step between you.

      Given the target is Colossal
      When I disarm
      Then it is allowed

    Scenario: Can I disarm someone of a bow, a wand or another held item?
      Answer: Yes. The defender rolls at -4 for anything but a melee weapon, and gets no try at disarming you.

      Given the defender holds no melee weapon
      When I disarm
      Then it is allowed
      And the defender's modifier is -4
      And the defender gets no try in return

    Scenario: Can I disarm someone who has a locked gauntlet?
      Answer: Yes, but the locked gauntlet gives them +10 on the opposed roll.

      Given the defender has a locked gauntlet
      When I disarm
      Then it is allowed
      And the defender's modifier is +10

    Scenario: Can I snatch something that a foe is wearing?
      Answer: Yes, with a disarm, at +4 if it is poorly secured. If it is well secured, you must pin the wearer first.

      Given the item is poorly secured
      When I disarm
      Then it is allowed

    Scenario Outline: What can be taken
      Given <item>
      When I disarm
      Then it is not allowed

      Examples:
        | item                                       |
        | the defender fights with a spiked gauntlet |
        | the item is well secured                   |
        | the item is the defender's armor           |

    Scenario Outline: Robbing the pinned
      Given the target is pinned
      And the item is <secured>
      When I disarm
      Then it is allowed
      And the modifier is <attacker>
      And the defender's modifier is <defender>

      Examples:
        | secured                    | attacker | defender |
        | poorly secured             | +4       | -4       |
        | well secured               | 0        | 0        |
        | the defender's armor       | 0        | 0        |
        | something else in the hand | 0        | -4       |

    Scenario Outline: A weapon's bonus adds to that for its size
      Given the weapon is a <weapon>
      When I disarm
      Then the modifier is <bonus>

      Examples:
        | weapon       | bonus |
        | sai          | 0     |
        | nunchaku     | -2    |
        | flail        | +2    |
        | whip         | +2    |
        | heavy flail  | +6    |
        | dire flail   | +6    |
        | ranseur      | +6    |
        | spiked chain | +6    |
