@for:attack
Feature: Attack rolls
  Source: Playing the Game > D20 Tests > Attack Rolls

  Rule: Attack Rolls
    Source: Playing the Game > D20 Tests > Attack Rolls
    In brief: d20 + ability modifier + Proficiency Bonus hits if it reaches AC. A natural 20 always hits and is
      critical. A natural 1 always misses.

    Roll a d20 and add your modifiers. The attack hits if the total is the target's AC or more.

    - A natural 20 always hits, and is a Critical Hit. A natural 1 always misses, and has no other effect.
    - Add Strength for a Melee weapon or an Unarmed Strike, Dexterity for a Ranged weapon, or your spellcasting ability
      for a spell. A Finesse weapon takes either Strength or Dexterity, and a thrown Melee weapon takes the same ability
      as in melee.
    - Add your Proficiency Bonus for a spell, an Unarmed Strike or a weapon that you are proficient with. A monster uses
      the bonus in its stat block.

    First pick a creature, object or place in range. The GM then settles cover, Advantage, Disadvantage and any other
    modifier. On a hit, roll damage, unless the attack says otherwise. Some attacks have other effects as well, or
    instead. An attack roll is a D20 Test, so whatever changes those changes it.

  Rule: Armor Class
    Source: Rules Glossary > Armor Class

    An attack hits if its total is your Armor Class (AC) or more. A monster's AC is in its stat block.

    Base AC is 10 + your Dexterity modifier. Armor, or a feature or spell, may offer another base. You pick one, and
    never combine them.

    - Light armor adds your Dexterity modifier: padded or leather 11, studded leather 12.
    - Medium armor adds it up to +2: hide 12, chain shirt 13, scale mail or breastplate 14, half plate 15.
    - Heavy armor ignores it, good or bad: ring mail 14, chain mail 16, splint 17, plate 18.
    - A Shield adds 2 if you are trained with it. You can use one Shield and one suit of armor at a time.

    Half Cover adds 2 and Three-Quarters Cover 5. No condition lowers AC.

    In armor that you are not trained with, you keep its AC. You cannot cast spells, though, and have Disadvantage on
    every D20 Test that uses Strength or Dexterity.

  Rule: Melee Attacks
    Source: Playing the Game > Combat > Melee Attacks
    In brief: Reach is 5 feet, or 10 with a Reach weapon. Some monsters have more. Add Strength, or Dexterity if you
      prefer with a Finesse weapon.

    A melee attack can strike a target within your reach, which is 5 feet unless a rule gives more. A monster with more
    has it in its description.

    - A Reach weapon (Glaive, Halberd, Lance, Pike or Whip) adds 5 feet when you attack with it, Opportunity Attacks
      included. None of them is worse up close.
    - A Melee weapon adds Strength to the attack and the damage. With a Finesse weapon you may use Dexterity for both.
    - An Unarmed Strike is a melee attack that damages, grapples or shoves a target within 5 feet. To damage, roll with
      Strength and your Proficiency Bonus. A hit deals 1 + your Strength modifier in Bludgeoning damage.

    Claws, bites and the like are melee attacks too, and so are a few spells.

  Rule: Heavy Weapons
    Source: Equipment > Weapons > Properties > Heavy
    Also called: Strength 13

    A Heavy Melee weapon needs a Strength score of 13, and a Heavy Ranged weapon a Dexterity score of 13. With less you
    can still use it, but your attack rolls have Disadvantage. Your size does not matter.

    - The Heavy Melee weapons are the Glaive, Greataxe, Greatsword, Halberd, Lance, Maul and Pike.
    - The Heavy Ranged weapons are the Heavy Crossbow and Longbow.

  @entry:heavy-weapons,weapon-properties
  Rule: A Heavy weapon needs a score of 13
    Source: Equipment > Weapons > Properties > Heavy

    @clause:heavy.weak
    Scenario Outline: A Heavy <kind> weapon has Disadvantage with <ability> below 13
      Given a heavy weapon
      And a <kind> attack or the weapon is listed as <kind>
      And the weapon is not listed as <other>
      And the <ability> score is less than 13
      Then Disadvantage

      Examples:
        | kind   | other  | ability   |
        | melee  | ranged | Strength  |
        | ranged | melee  | Dexterity |

    Scenario Outline: It goes by the kind of weapon, however that is used
      Given the weapon is a <weapon> and a <kind> attack <feet> feet away
      And the Strength score is <strength> and the Dexterity score is <dexterity>
      When I attack
      Then the roll <result>

      Examples:
        | weapon   | kind   | feet | strength | dexterity | result           |
        | greataxe | ranged | 15   | 8        | 16        | has Disadvantage |
        | greataxe | ranged | 15   | 16       | 8         | is normal        |
        | longbow  | melee  | 5    | 8        | 16        | is normal        |
        | longbow  | melee  | 5    | 16       | 8         | has Disadvantage |

    Scenario Outline: A greataxe or a longbow
      Given a heavy weapon and a <kind> attack 10 feet away
      And the Strength score is <strength>
      And the Dexterity score is <dexterity>
      And the attacker is Small
      When I attack
      Then the roll <result>

      Examples:
        | kind   | strength | dexterity | result           |
        | melee  | 12       | 13        | has Disadvantage |
        | melee  | 13       | 12        | is normal        |
        | ranged | 13       | 12        | has Disadvantage |
        | ranged | 12       | 13        | is normal        |

    Scenario: Can a halfling use a greatsword?
      Answer: Yes. Size does not matter for a Heavy weapon. A Melee one has no penalty with a Strength of 13 or more.

      Given a melee attack
      And a heavy weapon
      And the attacker is Small
      And the Strength score is 13
      When I attack
      Then it is allowed
      And the roll is normal

    Scenario: Does a heavy weapon need a minimum Strength?
      Answer: Yes. A Heavy Melee weapon needs Strength 13, or you attack with Disadvantage. A Ranged one needs Dexterity
        13 instead.

      Given a melee attack
      And a heavy weapon
      And the Strength score is 12
      When I attack
      Then the roll has Disadvantage

  @entry:weapon-mastery
  Rule: Two weapon masteries change a later attack
    Source: Equipment > Weapons > Mastery Properties

    @clause:mastery.sap
    Scenario: A hit from a Sap weapon gives Disadvantage on the next attack
      Given the attacker is sapped
      Then Disadvantage
      And note: For its next attack roll only.

    @clause:mastery.vex
    Scenario: Damage from a Vex weapon gives Advantage on the next attack
      Given the target is vexed
      Then Advantage
      And note: For that attacker's next roll against it only.

    Scenario Outline: Sap and Vex
      Given a melee attack and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation         | result           |
        | a sapped attacker | has Disadvantage |
        | a vexed target    | has Advantage    |

    Scenario: Does Sap spoil all of a creature's attacks?
      Answer: No. Sap gives Disadvantage only on the creature's next attack roll.

      Given a melee attack
      And a sapped attacker
      When I attack
      Then the roll has Disadvantage
      And "mastery.sap" says "next attack roll only"

    Scenario: Does Vex set up a Sneak Attack?
      Answer: Yes. Vex gives Advantage on your next attack roll against that creature, which allows a Sneak Attack with
        a Finesse or Ranged weapon.

      Given a melee attack
      And the attacker has Sneak Attack
      And a vexed target
      And an ally is not next to the target
      When I attack
      Then a hit can be a Sneak Attack

    Scenario: Does Sap make a creature worse at saving throws?
      Answer: No. Sap changes one attack roll, and no save or check.

      Given the creature is sapped
      And a Constitution save
      When I make a saving throw
      Then the roll is normal
