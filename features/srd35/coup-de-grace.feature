@for:damage
Feature: Finishing off the helpless
  Source: Combat II > Helpless Defenders

  Rule: Coup de Grace
    Source: Combat II > Helpless Defenders
    Also called: coup de grâce, cdg, coup, finishing blow, mercy kill, slit a throat
    In brief: A full-round action on a helpless foe, which provokes. An automatic critical hit, then Fortitude DC 10 +
    damage or die.

    A coup de grace finishes off a helpless foe. It takes a full-round action, and provokes attacks of opportunity.

    - Use a melee weapon, or a bow or crossbow from an adjacent square.
    - It hits with no roll, and is a critical hit. A rogue adds her sneak attack damage.
    - A victim that survives the damage makes a Fortitude save, at DC 10 + the damage dealt. If it fails, it dies.
    - It does not work on a creature that is immune to critical hits. So says the combat chapter. The list of conditions
      only spares it the critical damage and the save.
    - Against total concealment it takes two full-round actions in a row, once you know the square.

    The text does not say what a nonlethal coup de grace does. We call for the save all the same.

    @clause:coup.save @group:save-or-die
    Scenario: Whoever survives a coup de grace must save or die
      Given a coup de grace
      But "wound.dead" does not apply
      Then the DC is 10 plus the damage taken
      And the verdict says: it dies unless it makes a Fortitude save, at DC 10 + the damage dealt

    @clause:coup.no-save
    Scenario: What is immune to critical hits makes no save against a coup de grace
      Given the target is immune to critical hits or the target is incorporeal
      Then "coup.save" is set aside

    Scenario Outline: A blade to a sleeping ogre's throat
      Given a coup de grace
      And <hp> hit points
      And the damage rolled is 22
      And the damage reduction is <dr>
      When I work out the damage
      Then the DC is <dc>

      Examples:
        | hp | dr | dc          |
        | 29 | 0  | 32          |
        | 29 | 5  | 27          |
        | 12 | 0  | not settled |

    Scenario: A coup de grace of 50 is a harder save than massive damage
      Given a coup de grace
      And the damage rolled is 50
      When I work out the damage
      Then the DC is 60

    Scenario: A wraith has no throat
      Given a coup de grace
      And the target is incorporeal
      When I work out the damage
      Then "coup.save" does not apply

    Scenario: Does a coup de grace kill automatically?
      Answer: No. A victim that survives the critical hit gets a Fortitude save, at DC 10 + the damage dealt.

      Given a coup de grace
      And 40 hit points
      And the damage rolled is 12
      And the save against death is made
      When I work out the damage
      Then it lives

    Scenario: Does a coup de grace provoke?
      Answer: Yes. It provokes an attack of opportunity from everyone who threatens you.

      Given the turn includes delivering a coup de grace
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does a rogue add Sneak Attack to a coup de grace?
      Answer: Yes. A rogue adds her Sneak Attack damage, though those dice are not multiplied.

      Given a coup de grace and the target is helpless
      And the attacker has Sneak Attack and the class level is 3 and the weapon is a dagger
      When I roll damage
      Then the Sneak Attack damage is 2d6

    Scenario: Must I confirm the critical hit of a coup de grace?
      Answer: No. A coup de grace is a critical hit, with no roll at all.

      Given a coup de grace and the target is helpless
      And the confirmation roll is 1 and the base AC is 20
      When I attack
      Then the blow is a critical hit

    Scenario: Can I move and deliver a coup de grace in one turn?
      Answer: No. A coup de grace is a full-round action, so you can move no more than a 5-foot step.

      Given the turn includes moving and delivering a coup de grace
      When I take my turn
      Then it is not allowed

    Scenario: Does the victim of a coup de grace get a save?
      Answer: Yes. If it survives the damage, it makes a Fortitude save at DC 10 + the damage dealt, or dies.

      Given a coup de grace
      And the damage rolled is 12
      When I work out the damage
      Then "coup.save" applies
      And the verdict includes "DC 10 + the damage"

    Scenario: Must a creature that is immune to critical hits save against a coup de grace?
      Answer: No. A coup de grace does not work on what is immune to critical hits.

      Given a coup de grace
      And the target is immune to critical hits
      And the damage rolled is 12
      When I work out the damage
      Then "coup.save" does not apply
