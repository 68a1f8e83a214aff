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
