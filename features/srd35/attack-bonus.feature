Feature: The attack bonus
  Source: Combat I > Combat Statistics > Attack Bonus

  Rule: Attack Bonus
    Also called: base attack bonus, BAB, to-hit bonus
    In brief: Melee: base attack bonus + Strength + size. Ranged or thrown: base attack bonus + Dexterity + size.

    To your base attack bonus, add your size modifier and one ability modifier. That is Strength in melee, and Dexterity
    at range, even with a thrown weapon. Range and the situation may then change the roll.

    - A barbarian's, fighter's, paladin's or ranger's base attack bonus equals the class level.
    - A bard's, cleric's, druid's, monk's or rogue's is three-quarters of it, rounded down.
    - A sorcerer's or wizard's is half of it, rounded down.
    - With several classes, add the bonuses from each.

    Scenario: Do I use Strength to hit with a thrown weapon?
      Answer: No. A throw is a ranged attack, so it uses Dexterity to hit. Strength adds to its damage.

      Given the weapon is a javelin and the base attack bonus is 0
      And the Strength modifier is 4 and the Dexterity modifier is 1
      When I work out my attack bonus
      Then "bonus.strength" does not apply
      And "bonus.dexterity" applies

    Scenario: Can I use Dexterity to hit in melee without Weapon Finesse?
      Answer: No. A melee attack uses Strength, even with a light weapon or a rapier, unless you have Weapon Finesse.

      Given the weapon is a rapier and the base attack bonus is 0
      And the Strength modifier is 0 and the Dexterity modifier is 4
      When I work out my attack bonus
      Then the attack bonus in all is 0

    Scenario: Do two hands add more Strength to the attack roll?
      Answer: No. The extra half of your Strength bonus is only for damage.

      Given the weapon is a greatsword and the base attack bonus is 0 and the Strength modifier is 4
      When I work out my attack bonus
      Then the attack bonus in all is 4

  @entry:attack-bonus @for:attack-bonus,full-attack
  Rule: The base attack bonus of each class
    Source: Classes

    @clause:bab.good
    Scenario: A warrior's base attack bonus equals the class level
      Given the base attack bonus is not given
      And the character's class is barbarian, fighter, paladin or ranger
      Then the working base attack bonus is the class level

    @clause:bab.average
    Scenario: A bard, cleric, druid, monk or rogue has three-quarters of the class level
      Given the base attack bonus is not given
      And the character's class is bard, cleric, druid, monk or rogue
      Then the working base attack bonus is the class level minus a quarter of the class level, rounded up

    @clause:bab.poor
    Scenario: A sorcerer or a wizard has half of the class level
      Given the base attack bonus is not given
      And the character's class is sorcerer or wizard
      Then the working base attack bonus is half the class level, rounded down

    Scenario Outline: At level 11
      Given the character's class is <class> and the class level is 11
      When I work out my attack bonus
      Then the working base attack bonus is <bonus>

      Examples:
        | class     | bonus |
        | barbarian | 11    |
        | fighter   | 11    |
        | paladin   | 11    |
        | ranger    | 11    |
        | bard      | 8     |
        | cleric    | 8     |
        | druid     | 8     |
        | monk      | 8     |
        | rogue     | 8     |
        | sorcerer  | 5     |
        | wizard    | 5     |

    Scenario Outline: A stated bonus stands, as for someone with two classes
      Given the character's class is <class> and the class level is 2 and the base attack bonus is 7
      When I work out my attack bonus
      Then the working base attack bonus is 7

      Examples:
        | class   |
        | fighter |
        | rogue   |
        | wizard  |

  @entry:attack-bonus @for:attack-bonus,full-attack
  Rule: What is added to it

    @clause:bonus.strength @group:attack-ability
    Scenario: A melee attack adds Strength
      Given a melee attack
      And the Strength modifier is given or the Strength score is given
      Then the bonus from abilities and gear goes up by the working Strength modifier

    @clause:bonus.dexterity @group:attack-ability
    Scenario: A ranged attack adds Dexterity
      Given a ranged attack
      And the Dexterity modifier is given or the Dexterity score is given
      Then the bonus from abilities and gear goes up by the working Dexterity modifier

    @clause:bonus.finesse @group:attack-ability
    Scenario: Weapon Finesse lets a suitable weapon use Dexterity
      Source: Feats > Weapon Finesse
      Given a melee attack and the attacker has Weapon Finesse
      And the weapon has the property finesse or no weapon is named
      And the Dexterity modifier is given or the Dexterity score is given
      Then the bonus from abilities and gear goes up by the bonus from finesse

    @clause:bonus.finesse-shield
    Scenario: A shield's check penalty comes off an attack with Weapon Finesse
      Source: Feats > Weapon Finesse
      Given the attacker has Weapon Finesse and the attacker carries some shield
      Then the bonus from finesse goes up by the shield's check penalty

    @clause:bonus.finesse-fine-shield
    Scenario: That penalty is 1 less for a masterwork or magic shield
      Source: Equipment > Armor > Masterwork Armor
      Given "bonus.finesse-shield" applies
      And the shield is masterwork or the shield's enhancement bonus is at least 1
      Then the bonus from finesse +1

    Scenario Outline: A shield's penalty needs both the feat and the shield
      Given the weapon is a rapier and the base attack bonus is 1 and the shield is masterwork
      And <detail>
      When I work out my attack bonus
      Then "bonus.finesse-shield" does not apply
      And "bonus.finesse-fine-shield" does not apply

      Examples:
        | detail                                    |
        | the attacker has Weapon Finesse           |
        | the attacker carries a heavy steel shield |

    Scenario Outline: A rapier and a heavy steel shield, with Dexterity +4
      Given the weapon is a rapier and the attacker has Weapon Finesse and the attacker carries a heavy steel shield
      And the base attack bonus is 1 and the Dexterity modifier is 4 and <detail>
      When I work out my attack bonus
      Then the attack bonus in all is <bonus>

      Examples:
        | detail                              | bonus |
        | the Strength modifier is 0          | 3     |
        | the Strength modifier is 3          | 4     |
        | the shield is masterwork            | 4     |
        | the shield's enhancement bonus is 1 | 4     |

    @clause:bonus.one-ability
    Scenario: Only one ability counts, and we take the better
      Source: Feats > Weapon Finesse
      Then only the best of "attack-ability" counts

    @clause:bonus.size
    Scenario: The size modifier is added
      Then the bonus from abilities and gear goes up by the size modifier

    @clause:bonus.weapon
    Scenario: A magic weapon adds its enhancement bonus
      Source: Equipment > Weapons > Masterwork Weapons
      Then the bonus from abilities and gear goes up by the weapon's enhancement bonus

    @clause:bonus.masterwork
    Scenario: A masterwork weapon adds 1, unless it is magic
      Source: Equipment > Weapons > Masterwork Weapons
      Given the weapon is masterwork
      And the weapon's enhancement bonus is 0
      Then the bonus from abilities and gear +1

    @clause:bonus.focus
    Scenario: Weapon Focus adds 1
      Source: Feats > Weapon Focus
      Given the attacker has Weapon Focus or the attacker has Greater Weapon Focus
      Then the bonus from abilities and gear +1

    @clause:bonus.greater-focus
    Scenario: Greater Weapon Focus adds 1 more
      Source: Feats > Greater Weapon Focus
      Given the attacker has Greater Weapon Focus
      Then the bonus from abilities and gear +1

    @clause:bonus.halfling
    Scenario: A halfling has +1 with thrown weapons and slings
      Source: Races > Halflings
      Given the character is a halfling and a ranged attack
      And the weapon has the property thrown or the weapon is a sling
      Then the bonus from abilities and gear +1

    Scenario Outline: Aiming by nature
      Given the character is a <race> and the weapon is a <weapon> and a <kind> attack
      And the base attack bonus is 0 and the Strength modifier is 0 and the Dexterity modifier is 0
      And the character is Small
      When I work out my attack bonus
      Then the attack bonus in all is <bonus>

      Examples:
        | race     | weapon   | kind   | bonus |
        | halfling | sling    | ranged | 2     |
        | halfling | dagger   | ranged | 2     |
        | halfling | dagger   | melee  | 1     |
        | halfling | shortbow | ranged | 1     |
        | gnome    | sling    | ranged | 1     |

    @clause:bonus.sum @for:attack-bonus
    Scenario: The attack bonus is the sum of those
      Given "attack-ability" applies
      Then the attack bonus in all is the working base attack bonus plus the bonus from abilities and gear

    Scenario Outline: With a base attack bonus of +4, Strength 14 and Dexterity 18
      Given the base attack bonus is 4 and the Strength score is 14 and the Dexterity score is 18
      And the weapon is a <weapon> and <detail>
      When I work out my attack bonus
      Then the attack bonus in all is <bonus>

      Examples:
        | weapon    | detail                                                           | bonus |
        | longsword | the attacker is Medium                                           | 6     |
        | longsword | the attacker is Large                                            | 5     |
        | longbow   | the attacker is Small                                            | 9     |
        | rapier    | the attacker has Weapon Finesse                                  | 8     |
        | longsword | the attacker has Weapon Finesse                                  | 6     |
        | longsword | the weapon is masterwork                                         | 7     |
        | longsword | the weapon is masterwork and the weapon's enhancement bonus is 2 | 8     |
        | longsword | the attacker has Weapon Focus                                    | 7     |
        | longsword | the attacker has Greater Weapon Focus                            | 8     |

    Scenario Outline: With Weapon Finesse, and only some of the figures
      Given the base attack bonus is 4 and the attacker has Weapon Finesse
      And <attack> and <figure>
      When I work out my attack bonus
      Then the attack bonus in all is <bonus>
      And "bonus.finesse" <applies>

      Examples:
        | attack          | figure                      | bonus       | applies        |
        | a melee attack  | the Dexterity modifier is 3 | 7           | applies        |
        | a melee attack  | the Strength modifier is 1  | 5           | does not apply |
        | a ranged attack | the Dexterity modifier is 3 | 7           | does not apply |
        | a ranged attack | the Strength modifier is 1  | not settled | does not apply |
